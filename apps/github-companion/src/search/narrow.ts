/** Keeps a query to the allowlist, so that not even its count tells of other repositories. */
import type { Allowlist } from '../api/allowlist.ts';
import { Refusal } from '../api/errors.ts';
import { rewritten, wordsOf } from './query.ts';

/** Servers refuse long addresses. */
const MAX_SCOPE_CHARS = 4000;

const SCOPE = /^(?<kind>repo|user|org|owner):("?)(?<name>[\w.-]+(?:\/[\w.-]+)?)\2$/i;
const QUOTE_OR_NEGATION = /"[^"]*"|\bNOT\s+(?=(?:repo|user|org|owner):)/g;
const LIKE_SCOPE = /(?<!^-)\b(?:repo|user|org|owner):(?!:)/i;

/** In the standard syntax a result may be in any of the scopes named. The advanced one needs OR for that. */
export function narrowed(query: string, allowlist: Allowlist, syntax: 'standard' | 'advanced'): string {
  if (!allowlist.isSet) return query;
  refuseIfUnclear(query, syntax);

  const named = new Set<string>();
  const negated = query.replace(QUOTE_OR_NEGATION, (found) => (found.startsWith('"') ? found : '-'));
  const rest = rewritten(negated, (word) => {
    const scopes = allowedScopes(word, allowlist);
    // GitHub can take a bare @name for a scope.
    if (scopes === undefined) return /^@[^"]+$/.test(word) ? `"${word}"` : word;
    for (const scope of scopes) named.add(scope);
    return syntax === 'advanced' ? anyOf(scopes) : '';
  })
    // What is left of `repo:a OR repo:b` must not join the scopes to the words.
    .replace(/^(?:\s|AND\s|OR\s)+|(?:\s|\sAND|\sOR)+$/g, '');

  const scopes = named.size > 0 ? [...named] : allowlist.entries.map(scopeOf);
  if (scopes.join(' ').length > MAX_SCOPE_CHARS) {
    throw new Refusal(
      422,
      'allowedRepositories is too long to search all at once. Add repo:owner/name to the query.',
    );
  }
  return syntax === 'advanced' ? `${anyOf(scopes)} (${rest})` : `${scopes.join(' ')} ${rest}`.trim();
}

/** The allowed part of what a word names, if it is a scope. */
function allowedScopes(word: string, allowlist: Allowlist): string[] | undefined {
  const { kind, name } = SCOPE.exec(word.toLowerCase())?.groups ?? {};
  if (name === undefined) {
    if (!LIKE_SCOPE.test(word.replace(/"[^"]*"/g, '""'))) return undefined;
    throw new Refusal(
      422,
      `${word} cannot be checked against allowedRepositories. Write repo:owner/name or user:login, or quote it.`,
    );
  }
  const entries = kind === 'repo' ? [] : allowlist.entries.filter((entry) => entry.startsWith(`${name}/`));
  if (entries.length > 0) return entries.map(scopeOf);
  allowlist.require(name);
  return [scopeOf(name)];
}

function anyOf(scopes: readonly string[]): string {
  return scopes.length > 1 ? `(${scopes.join(' OR ')})` : scopes.join('');
}

function scopeOf(entry: string): string {
  return entry.endsWith('/*') ? `user:${entry.slice(0, -2)}` : `repo:${entry}`;
}

/** GitHub must see the same words and groups as we do. */
function refuseIfUnclear(query: string, syntax: 'standard' | 'advanced'): void {
  const depths = [0];
  for (const word of syntax === 'advanced' ? wordsOf(query) : [])
    depths.push((depths.at(-1) ?? 0) + Number(word === '(') - Number(word === ')'));
  const isPaired = query.split('"').length % 2 === 1 && depths.at(-1) === 0 && !depths.includes(-1);
  if (isPaired && !/\\["()]/.test(query)) return;
  throw new Refusal(
    422,
    'With allowedRepositories set, quotes and brackets must be paired and not escaped. Correct the query.',
  );
}
