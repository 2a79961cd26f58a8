/** `better-harness export` */
import type { Command } from 'commander';
import { exportFacts } from '../export/export-facts.ts';
import { writeFactFile } from '../export/output-file.ts';
import type { Coverage } from '../session-analysis/coverage.ts';
import { choiceFlag } from './choice-flag.ts';
import { progressOn } from './progress.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

export function addExport(program: Command): void {
  addScopeFlags(program.command('export'))
    .description('content-free facts as NDJSON, to pool with --facts or to load into a SQL engine')
    .addOption(choiceFlag('--format <format>', 'one JSON object a line', ['ndjson']))
    .option('--out <path>', 'a file or folder (default: printed)')
    .action(async ({ out }: { out?: string }, command: Command) => {
      const scope = scopeOf(command);
      const produce = (write: (lines: string) => void): Promise<Coverage> =>
        exportFacts(scope, write, { onProgress: progressOn() });
      const file = out === undefined ? null : await writeFactFile(out, produce);
      const { sessions, searched } =
        file?.result ?? (await produce((lines) => void process.stdout.write(lines)));
      if (file) console.error(`Sessions exported to ${file.path}: ${sessions.counted}`);
      if (searched)
        console.error(
          `No session of ${searched.workspace} was found in: ${searched.folders.map(({ path }) => path).join(', ')}`,
        );
    });
}
