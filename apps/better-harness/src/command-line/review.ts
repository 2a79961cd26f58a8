/** Plain `better-harness`: the review, as a summary and a report. */
import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { reviewOfFacts } from '../export/review-facts.ts';
import { SEVERITIES, type Language, type Severity } from '../findings/finding.ts';
import { textIn, type Format } from '../report/formats.ts';
import { deliver } from '../report/terminal.ts';
import type { Review } from '../review/review.ts';
import { runReview } from '../review/run-review.ts';
import { absolutePath } from '../scope/paths.ts';
import { requireWorkspace } from '../scope/require-workspace.ts';
import { firstGiven, type Scope } from '../scope/scope.ts';
import { choiceFlag } from './choice-flag.ts';
import { languageFlag } from './language-flag.ts';
import { progressOn } from './progress.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

const GATE_FAILED = 1;
const EXTENSIONS = { html: '.html', markdown: '.md', json: '.json' } satisfies Record<Format, string>;
const FORMATS = Object.keys(EXTENSIONS) as Format[];

interface Flags {
  readonly sessions: boolean;
  readonly includeUserHome?: boolean;
  readonly pricingTable?: string;
  readonly facts?: readonly string[];
  readonly language: Language;
  readonly format?: Format;
  readonly json?: boolean;
  readonly out?: string;
  readonly failOn?: Severity;
}

export function addReviewFlags(program: Command): void {
  addScopeFlags(program)
    .option('--no-sessions', 'open no transcript: review only the assets and the project')
    .option('--include-user-home', "also review the assets in each host's own folder")
    .option('--pricing-table <file>', 'prices by model, for the cost')
    .addOption(languageFlag())
    .addOption(choiceFlag('--format <format>', 'default: by the name in --out, else html', FORMATS))
    .addOption(new Option('--json', 'the same as --format json').conflicts('format'))
    .option('--out <path>', 'a file or folder (default: html in the cache folder, the others printed)')
    .addOption(
      choiceFlag('--fail-on <severity>', 'exit with 1 on a finding at least this severe', SEVERITIES),
    );

  const local = program.options
    .map((option) => option.attributeName())
    .filter((name) => /^(sessions|workspace|platform|provider|.+Home)$/.test(name));
  program.addOption(
    new Option('--facts <ndjson...>', 'review exported facts, in the place of this machine').conflicts(local),
  );
}

export async function review(flags: Flags, command: Command): Promise<void> {
  const { language, failOn } = flags;
  const out = firstGiven(flags.out);
  const named = FORMATS.find((each) => EXTENSIONS[each] === extname(out ?? '').toLowerCase());
  const format = flags.json ? 'json' : (flags.format ?? named ?? 'html');
  const scope = scopeOf(command);
  const result = await reviewOf(scope, flags);
  const text = textIn(format, result, language);

  if (out === undefined && format !== 'html') {
    process.stdout.write(text);
  } else {
    const subject =
      flags.facts?.[0] === undefined ? scope.workspace : absolutePath(flags.facts[0], process.cwd());
    deliver(result, language, { text, out, subject, fileName: `report${EXTENSIONS[format]}` });
  }

  if (failOn === undefined) return;
  const failing = result.findings.filter(
    ({ severity }) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn),
  );
  if (failing.length === 0) return;
  console.error(`Failed --fail-on ${failOn}: ${failing.map(({ rule }) => rule).join(', ')}`);
  process.exitCode = GATE_FAILED;
}

async function reviewOf(scope: Scope, flags: Flags): Promise<Review> {
  const { facts, sessions, includeUserHome = false, pricingTable: priceTable } = flags;
  if (facts !== undefined) return reviewOfFacts(facts, scope.window, { priceTable });
  const result = await runReview(scope, { sessions, includeUserHome, priceTable, onProgress: progressOn() });
  // Sessions may outlive their workspace. With neither, a gate would pass on a typo.
  const hasSessions = 'totals' in result.sessions && result.sessions.totals.sessions > 0;
  if (flags.failOn !== undefined && !hasSessions) requireWorkspace(scope);
  return result;
}
