/** `better-harness session-analysis <view>` */
import { Option, type Command } from 'commander';
import { textOf } from '../session-analysis/text.ts';
import { VIEWS } from '../session-analysis/views.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

export function addSessionAnalysis(program: Command): void {
  const group = program.command('session-analysis').description('what coding agents did in a workspace');
  for (const [name, view] of Object.entries(VIEWS)) {
    addScopeFlags(group.command(name).description(view.description))
      .addOption(
        new Option('--format <format>', 'how to print the result').choices(['json', 'text']).default('json'),
      )
      .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
      .action(async ({ format }: { format: string }, command: Command) => {
        const report = await view.run(scopeOf(command));
        console.log(format === 'text' ? textOf(report) : JSON.stringify(report, null, 2));
      });
  }
}
