/** Arguments as models write them from habit. Only reads take these, because a write must say exactly what it means. */
import * as z from 'zod';

type Shape = Readonly<Record<string, z.core.$ZodType>>;

/** What GitHub's API and other tools call our arguments. The first that a tool has is meant. */
const SYNONYMS = new Map(
  Object.entries({
    'number pr_number pull_request_number': ['pull_number', 'issue_number', 'discussion_number'],
    'sha commit commit_sha head head_sha branch tag': ['ref'],
    'username login user': ['user', 'login'],
    org: ['owner'],
    repository: ['repo'],
    file_path: ['path'],
    'id url': ['gist_id', 'project'],
    q: ['query'],
    limit: ['per_page'],
  }).flatMap(([names, meant]) => names.split(' ').map((name) => [name, meant] as const)),
);

export function tidied(given: Readonly<Record<string, unknown>>, shape: Shape): Record<string, unknown> {
  const result = new Map(Object.entries(given).filter(([, value]) => value !== ''));
  for (const [key, value] of [...result]) {
    const snaked = key.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();
    const names = [snaked, ...(SYNONYMS.get(snaked) ?? [])];
    const [name, field] =
      names.flatMap((each) => Object.entries(shape).filter(([own]) => own === each))[0] ?? [];
    // The budget sets the size of a result that has no pages.
    const isIdle =
      name === undefined && (names.includes('per_page') || (key === 'page' && String(value) === '1'));
    if (isIdle) result.delete(key);
    // Two names for one argument stay as they are, to be refused.
    if (name === undefined || field === undefined || (name !== key && result.has(name))) continue;
    result.delete(key);
    result.set(name, spellings(value).find((each) => z.safeParse(field, each).success) ?? value);
  }
  return Object.fromEntries(result);
}

/** As given, and then as in `state: "OPEN"` and `all: "true"`. */
function spellings(value: unknown): unknown[] {
  if (typeof value !== 'string') return [value];
  const word = value.trim().toLowerCase();
  return word === 'true' || word === 'false' ? [value, word === 'true'] : [value, word];
}
