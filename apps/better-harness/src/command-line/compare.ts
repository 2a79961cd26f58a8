/** `better-harness compare`: whether a fix helped. */
import type { Command } from 'commander';
import type { Comparison } from '../compare/comparison.ts';
import { comparePeriods } from '../compare/periods.ts';
import { comparisonText } from '../compare/text.ts';
import type { Language } from '../findings/finding.ts';
import { jsonOf } from '../report/json.ts';
import { ScopeError } from '../scope/scope-error.ts';
import { parseMoment } from '../scope/window.ts';
import { addFormatFlags } from './format-flags.ts';
import { languageFlag } from './language-flag.ts';
import { progressOn } from './progress.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

const OF_OUTPUT = ['format', 'json', 'language'];
const HOW =
  'Use: better-harness compare before.json after.json, or: better-harness compare --split 2027-01-31';

interface Flags {
  readonly split?: string;
  readonly format: string;
  readonly language: Language;
}

export function addCompare(program: Command): void {
  addFormatFlags(addScopeFlags(program.command('compare')))
    .description('show whether a fix helped, between two periods or two saved reviews')
    .argument('[reviews...]', 'two reviews saved as JSON, the earlier first')
    .option('--split <date>', 'compare the sessions before this date or time with those from it on')
    .addOption(languageFlag())
    .action(async (paths: string[], flags: Flags, command: Command) => {
      const comparison = await comparisonOf(paths, flags, command);
      console.log(flags.format === 'json' ? jsonOf(comparison) : comparisonText(comparison, flags.language));
    });
}

async function comparisonOf(
  paths: readonly string[],
  { split }: Flags,
  command: Command,
): Promise<Comparison> {
  if (paths.length === 0 && split !== undefined) {
    return comparePeriods(scopeOf(command), parseMoment('split', split), { onProgress: progressOn() });
  }
  const [before, after, ...more] = paths;
  if (before === undefined || after === undefined || more.length > 0) {
    throw new ScopeError(`A comparison needs two saved reviews or a date. ${HOW}`);
  }
  const idle = command.options.find(
    (option) =>
      command.getOptionValueSource(option.attributeName()) === 'cli' &&
      !OF_OUTPUT.includes(option.attributeName()),
  );
  if (idle) throw new ScopeError(`${String(idle.long)} does not apply to saved reviews. ${HOW}`);
  const { compareSaved } = await import('../compare/saved.ts');
  return compareSaved(before, after);
}
