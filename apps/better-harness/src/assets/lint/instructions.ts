/** Lint for the project's instructions taken together, and what they say of its checks. */
import { existsSync } from 'node:fs';
import type { OfferedCheck } from '../../project/profile.ts';
import { checkIn } from '../../transcripts/checks.ts';
import type { Configuration } from '../configuration.ts';
import type { Document, Prose } from '../documents.ts';
import type { LintIssue } from '../inventory.ts';
import { lineCount } from './definitions.ts';
import { issue } from './issue.ts';

/** Codex stops reading instructions here. */
const MAX_BYTES = 32 * 1024;
const MAX_LINES = 500;
const LIMIT =
  /\b(?:never|not|no|don['’]t|cannot|mustn['’]t|avoid|ask|only|forbid\w*|prohibit\w*|approval|confirm\w*|off.limits)\b|不|禁|勿|别|避免|确认|仅|只/i;
/** Limits are only looked for in English and Chinese. */
const KNOWN_LANGUAGE = /\b(?:the|and|with|run|use)\b|[的请运这]/i;
const CHECKS_ALL =
  /\b(?:npm|pnpm|yarn|bun|make|just) (?:run )?(?:check|verify|validate|ci:|pre-?commit)|pre-commit run/;

/** Each of the project's rules, with the prose that it brings in. */
export type Instructions = ReadonlyMap<Document, readonly Prose[]>;

export function lintLength({ file, bytes, body }: Document): LintIssue[] {
  if (bytes > MAX_BYTES) return [issue('instructions-too-long', 'Medium', file)];
  return lineCount(body) > MAX_LINES ? [issue('instructions-too-long', 'Low', file)] : [];
}

export function lintInstructions(
  instructions: Instructions,
  checks: readonly OfferedCheck[],
  { workspace, unread, inScope }: Configuration,
): LintIssue[] {
  // What a file that could not be read says is unknown.
  if (unread.some(({ file }) => file.content === 'rule' && file.scope === 'project')) return [];
  const written = [...instructions.keys()].filter(({ body }) => body.trim() !== '');
  if (written.length === 0) {
    return existsSync(workspace) ? [issue('no-instructions', 'Medium', { path: 'AGENTS.md' })] : [];
  }
  const main = written.find(({ file }) => inScope(file))?.file;
  if (main === undefined) return [];

  const prose = [...instructions.values()].flat();
  const says = (pattern: RegExp): boolean => prose.some(({ body }) => pattern.test(body));
  const issues: LintIssue[] = [];
  const [check] = checks;
  if (check !== undefined && namedChecks(prose, checks).length === 0 && !says(CHECKS_ALL)) {
    issues.push(issue('instructions-without-check', 'Medium', main, null, check.command));
  }
  if (says(KNOWN_LANGUAGE) && !says(LIMIT)) issues.push(issue('instructions-without-limits', 'Low', main));
  return issues;
}

/** A check is named by its command, with any package manager, or by code that runs a check of its kind. */
export function namedChecks(prose: readonly Prose[], checks: readonly OfferedCheck[]): string[] {
  if (checks.length === 0) return [];
  const text = comparable(prose.map(({ body }) => body).join('\n'));
  const code = prose.flatMap(({ mentions }) =>
    mentions.filter(({ kind }) => kind === 'span' || kind === 'block'),
  );
  const kinds = new Set(code.map((mention) => checkIn(mention.text.replace(/^\$ /, ''))?.kind));
  return checks
    .filter(({ kind, command }) => kinds.has(kind) || text.includes(comparable(command)))
    .map(({ command }) => command);
}

function comparable(text: string): string {
  return ` ${text
    .replace(/[^\w-]+/g, ' ')
    .replace(/\b(?:npm|pnpm|yarn|bun)(?: run)?\b/g, 'npm')
    .trim()} `;
}
