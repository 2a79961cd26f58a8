/** `better-harness inspector` */
import { Argument, InvalidArgumentError, type Command } from 'commander';
import { runInspector, type InspectorFlags } from '../inspector/run.ts';
import { languageFlag } from './language-flag.ts';
import { progressOn } from './progress.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

export function addInspector(program: Command): void {
  addScopeFlags(program.command('inspector').description('link sessions to commits, in one HTML page'))
    .addArgument(new Argument('[action]', 'the only one, which may be left out').choices(['render']))
    .option('--commits <count>', 'how many of the latest commits the page lists', count, 200)
    .option('--max-sessions <count>', 'how many of the latest sessions the page lists', count, 200)
    .addOption(languageFlag())
    .option('--out <path>', 'a file or folder (default: in the cache folder)')
    .option('--open', 'open the page in the browser')
    .option('--json', 'also print every link as JSON, in the place of the summary')
    .action(async (_action: unknown, flags: InspectorFlags, command: Command) => {
      await runInspector(scopeOf(command), flags, { onProgress: progressOn() });
    });
}

function count(typed: string): number {
  if (!/^\s*0*[1-9]\d*\s*$/.test(typed)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(typed);
}
