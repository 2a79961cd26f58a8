/** Gathers what a call wants of each path, and refuses what is wrong whatever the branch holds. */
import type { GitHub } from '../api/connector.ts';
import { foldersAbove } from '../files/tree.ts';
import { refused, type Push, type Skipped, type Wish } from './push.ts';
import { WorkspaceReader } from './workspace/read-files.ts';

export interface Wishes {
  readonly wishes: readonly Wish[];
  readonly skipped: readonly Skipped[];
}

export async function gatherWishes({ files }: Push, github: GitHub): Promise<Wishes> {
  const workspace = new WorkspaceReader(github);
  const wishes: Wish[] = [];
  for (const { content, ...wish } of files) {
    if (wish.from !== undefined) wishes.push(...(await workspace.read(wish.from, wish)));
    else wishes.push(content === undefined ? wish : { ...wish, bytes: Buffer.from(content) });
  }
  for (const wish of wishes) checkNewBytes(wish, github);
  checkPaths(wishes);
  return { wishes, skipped: workspace.skipped };
}

function checkNewBytes({ path, from, bytes, edits = [] }: Wish, { settings, authorization }: GitHub): void {
  const given = bytes ?? Buffer.from(edits.map((edit) => edit.new).join(''));
  if (from === undefined && given.length > settings.maxFileBytes)
    throw refused(
      `The text for ${path} is ${given.length} bytes, and maxFileBytes is ${settings.maxFileBytes}. Use smaller edits, or from.`,
      413,
    );
  if (authorization?.isHeldBy(given))
    throw refused(`${from ?? path} holds the GitHub token. Take it out first.`);
}

function checkPaths(wishes: readonly Wish[]): void {
  const paths = new Set<string>();
  for (const { path } of wishes) {
    if (paths.has(path)) throw refused(`${path} is given twice. Give each path once, with all of its edits.`);
    paths.add(path);
  }
  for (const path of paths) {
    const file = foldersAbove(path).find((folder) => paths.has(folder));
    if (file !== undefined)
      throw refused(
        `${file} is given as a file, and as the folder of ${path}. It can be only one in a commit.`,
      );
  }
}
