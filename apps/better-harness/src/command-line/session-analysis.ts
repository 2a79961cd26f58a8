/** `better-harness session-analysis <view>` */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { jsonOf } from '../report/json.ts';
import { save } from '../report/save.ts';
import { absolutePath } from '../scope/paths.ts';
import { SAMPLINGS, type Selection } from '../session-analysis/selection.ts';
import { textOf } from '../session-analysis/text.ts';
import { VIEWS, type Report } from '../session-analysis/views.ts';
import { progressOn } from './progress.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

const EVERY_SESSION = 'all-eligible';
const DEFAULT_SAMPLE = 20;

interface Flags {
  readonly format: 'json' | 'text';
  readonly selection: typeof EVERY_SESSION | (typeof SAMPLINGS)[number];
  readonly limit?: number;
  readonly sessionId?: string;
  readonly output?: string;
}

export function addSessionAnalysis(program: Command): void {
  const group = program.command('session-analysis').description('what coding agents did in a workspace');
  for (const [name, view] of Object.entries(VIEWS)) {
    addScopeFlags(group.command(name).description(view.description))
      .addOption(
        new Option(
          '--selection <strategy>',
          'count every session, the latest, or some from each stretch of time',
        )
          .choices([EVERY_SESSION, ...SAMPLINGS])
          .default(EVERY_SESSION),
      )
      .option(
        '--limit <count>',
        `the size of a sample (default: ${DEFAULT_SAMPLE}); without one, the most sessions or models to list`,
        parseLimit,
      )
      .addOption(new Option('--session-id <id>', 'count only this session').conflicts('selection'))
      .addOption(
        new Option('--format <format>', 'how to print the result').choices(['json', 'text']).default('json'),
      )
      .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
      .option('--output <file>', 'write the result here instead of printing it')
      .action(async (flags: Flags, command: Command) => {
        const selection = selectionOf(flags);
        const whole = await view.run(scopeOf(command), { selection, onProgress: progressOn() });
        const report = selection ? whole : shortened(whole, flags.limit);
        const text = flags.format === 'text' ? textOf(report) : jsonOf(report);
        if (flags.output === undefined) console.log(text);
        else save(absolutePath(flags.output, process.cwd()), `${text}\n`);
      });
  }
}

function selectionOf({ selection, limit = DEFAULT_SAMPLE, sessionId }: Flags): Selection | undefined {
  if (sessionId !== undefined) return { sessionId: sessionId.trim() };
  return selection === EVERY_SESSION ? undefined : { sampling: selection, limit };
}

function shortened(report: Report, rows: number | undefined): Report {
  return report.kind === 'better-harness.session-facts'
    ? { ...report, sessions: report.sessions.slice(0, rows) }
    : { ...report, models: report.models.slice(0, rows) };
}

function parseLimit(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}
