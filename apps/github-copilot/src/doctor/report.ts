/** Runs every check, and writes the result as text for the command. */
import { problemOf } from '../access/failures.ts';
import { decideAccount } from '../accounts/decision.ts';
import type { Core } from '../core.ts';
import { accountSection } from './account-findings.ts';
import type { Finding, Section } from './contract.ts';
import { examine, type DoctorParts } from './examine.ts';
import { proxyFinding, tlsFinding } from './network-findings.ts';
import { wordsIn, type Words } from './words.ts';

const MARKS = { ok: '✓', warning: '!', error: '✗' };

export async function diagnose(parts: DoctorParts, language: string): Promise<Section[]> {
  const words = wordsIn(language);
  const { value, problem } = parts.settings.snapshot();
  // Broken settings may hold a new address or proxy, so nothing is sent by the old ones.
  const accounts = problem === null ? parts.accounts.all() : [];
  const examined = await Promise.all(accounts.map((account) => examine(account, parts)));
  const findings = [
    ...settingsFindings(parts.settings, words),
    proxyFinding(value.proxyUrl, process.env, words),
    tlsFinding(examined, process.env, words),
  ];
  return [{ title: words.general, findings }, ...examined.map((found) => accountSection(found, words))];
}

/** The first line is all that the host shows until the result is unfolded. */
export function reportOf(sections: readonly Section[], language: string): string {
  const words = wordsIn(language);
  const problems = sections.flatMap(({ findings }) => findings).filter(({ verdict }) => verdict === 'error');
  const blocks = sections.map(({ title, findings }) =>
    [title, ...findings.map(({ check, verdict, detail }) => `${MARKS[verdict]} ${check}: ${detail}`)].join(
      '\n',
    ),
  );
  return [problems.length === 0 ? words.allWell : words.problems(problems.length), ...blocks].join('\n\n');
}

function settingsFindings(settings: Core['settings'], words: Words): Finding[] {
  const { value, problem, ignoredKeys } = settings.snapshot();
  const check = words.checks.settings;
  if (problem !== null) return [{ check, verdict: 'error', detail: problem[words.language] }];

  const findings: Finding[] = [];
  const bindings = Object.entries(value.workspaceAccounts).map(([folder, account]) => ({ folder, account }));
  for (const binding of [undefined, ...bindings]) {
    try {
      decideAccount({ binding }, value);
    } catch (error) {
      findings.push({ check, verdict: 'error', detail: problemOf(error).message });
    }
  }
  if (ignoredKeys.length > 0) {
    findings.push({ check, verdict: 'warning', detail: words.ignored(ignoredKeys.join(', ')) });
  }
  return findings.length > 0 ? findings : [{ check, verdict: 'ok', detail: words.valid }];
}
