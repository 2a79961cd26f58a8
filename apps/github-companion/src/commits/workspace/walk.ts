/** Finds the files that a `from` names. The host confines no reads, so this keeps them inside the workspace. */
import type { Stats } from 'node:fs';
import { lstat, readdir, realpath } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { joinPath } from '../../files/tree.ts';
import { refused } from '../push.ts';
import { isIgnored, isRepository, rulesOf, withRulesOf, type Rules } from './ignore-rules.ts';
import { hasSecretName } from './secrets.ts';

export const LOOKS_SECRET = 'looks secret';

export interface Found {
  /** Below the folder that was named. Empty for the named thing itself. */
  readonly below: string;
  /** From the workspace. */
  readonly name: string;
  readonly file: string;
  readonly stats: Stats;
  /** Why it is not to be committed. */
  readonly objection: string | undefined;
}

export function barred(from: string, reason: string): Error {
  return refused(
    `${from} is never committed from the workspace (${reason}). The user can commit it with git.`,
  );
}

export async function* walk(from: string, workspace: string): AsyncGenerator<Found> {
  const root = await realpath(workspace);
  const file = await realpath(resolve(root, from)).catch(() => undefined);
  const inside = file === undefined ? '..' : relative(root, file);
  // One answer for both, so that it tells nothing of what lies outside.
  if (file === undefined || inside.split(sep)[0] === '..' || isAbsolute(inside))
    throw refused(`The workspace has no ${from}. from takes a file or folder inside ${root}.`);
  // A link's own name counts, as well as that of its target.
  if (hasSecretName(relative(root, resolve(root, from)).replaceAll(sep, '/')))
    throw barred(from, LOOKS_SECRET);
  yield* visit(file, '', root, file === root ? [] : await rulesOf(dirname(file), root));
}

async function* visit(file: string, below: string, root: string, outer: Rules): AsyncGenerator<Found> {
  const stats = await lstat(file);
  const name = relative(root, file).replaceAll(sep, '/');
  const found = { below, name, file, stats };
  const objection = objectionTo(found, outer);
  if (objection !== undefined || !stats.isDirectory()) {
    yield { ...found, objection };
    return;
  }
  const rules = await (below === '' ? rulesOf(file, root) : withRulesOf(file, outer));
  for (const child of (await readdir(file)).sort())
    yield* visit(join(file, child), joinPath(below, child), root, rules);
}

function objectionTo(
  { below, name, file, stats }: Omit<Found, 'objection'>,
  rules: Rules,
): string | undefined {
  const isFolder = stats.isDirectory();
  if (/(?:^|\/)\.git(?:\/|$)/i.test(name)) return "git's own data";
  if (hasSecretName(name)) return LOOKS_SECRET;
  // A clone is often ignored by the repository around it, and has rules of its own.
  if (isFolder && isRepository(file)) return below === '' ? undefined : 'another repository';
  if (isIgnored(rules, file, isFolder)) return 'ignored by git';
  if (stats.isSymbolicLink()) return 'a link';
  return isFolder || stats.isFile() ? undefined : 'not a regular file';
}
