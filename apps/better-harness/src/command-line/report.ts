/** `better-harness report`: the review in the terminal, with no file written. */
import type { Command } from 'commander';
import { jsonOf } from '../report/json.ts';
import { summaryOf } from '../report/summary.ts';
import { runReview } from '../review/run-review.ts';
import { addFormatFlags } from './format-flags.ts';
import { addLaneFlags, laneScopeOf, reviewOptionsOf, type LaneFlags } from './lane-flags.ts';

export function addReport(program: Command): void {
  addFormatFlags(addLaneFlags(program.command('report')))
    .description('print every finding with its evidence, and write no report')
    .action(async (flags: LaneFlags & { format: string }, command: Command) => {
      const scope = laneScopeOf(command);
      const review = await runReview(scope, reviewOptionsOf(flags));
      if (flags.format === 'json') {
        console.log(jsonOf(review));
        return;
      }
      console.log(summaryOf(review, flags.language, { maxFindings: Infinity, inFull: true }));
    });
}
