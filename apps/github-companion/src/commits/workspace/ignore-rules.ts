/** Git's ignore rules for one folder. They are read without git, so they also hold where there is no repository yet. */
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { MIB, sizeInWords } from '@dsh-tack/text';
import { refused } from '../push.ts';

const MAX_RULES_BYTES = MIB;

/** The nearest folder's come first. */
export type Rules = readonly { readonly folder: string; readonly patterns: Ignore }[];

export function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

/** They start at the repository that holds the folder, or else at the workspace. */
export async function rulesOf(folder: string, workspace: string): Promise<Rules> {
  const chain = [folder];
  for (let above = folder; above !== dirname(above); above = dirname(above)) chain.unshift(dirname(above));
  const top = chain.findLast(isRepository) ?? workspace;
  const personal = resolve(process.env['XDG_CONFIG_HOME'] || join(homedir(), '.config'), 'git', 'ignore');
  let rules = await withRulesOf(top, await withRulesOf(top, [], personal), join('.git', 'info', 'exclude'));
  for (const step of chain.slice(chain.indexOf(top))) {
    // A workspace that the repository around it ignores is a project of its own.
    const isApart = step === workspace && step !== top && isIgnored(rules, step, true);
    rules = await withRulesOf(step, isApart ? await withRulesOf(step, [], personal) : rules);
  }
  return rules;
}

export async function withRulesOf(folder: string, outer: Rules, name = '.gitignore'): Promise<Rules> {
  const text = await readRules(resolve(folder, name)).catch((error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'EISDIR') return undefined;
    throw error;
  });
  if (text === undefined) return outer;
  const patterns = ignore({ ignorecase: process.platform !== 'linux', allowRelativePaths: true }).add(text);
  return [{ folder, patterns }, ...outer];
}

async function readRules(path: string): Promise<string> {
  if ((await stat(path)).size <= MAX_RULES_BYTES) return readFile(path, 'utf8');
  throw refused(`${path} is over ${sizeInWords(MAX_RULES_BYTES)}. Shorten it, or use git.`, 413);
}

export function isIgnored(rules: Rules, path: string, isFolder: boolean): boolean {
  const verdicts = rules.map(({ folder, patterns }) =>
    patterns.test(relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : '')),
  );
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
