/** Turns a `from` into the files that it stands for, and those that it passes over. */
import { readFile } from 'node:fs/promises';
import type { GitHub } from '../../api/connector.ts';
import { joinPath } from '../../files/tree.ts';
import { MAX_FILES } from '../fields.ts';
import { refused, type Skipped, type Wish } from '../push.ts';
import { hasSecretText } from './secrets.ts';
import { barred, LOOKS_SECRET, walk } from './walk.ts';

const MAX_MEGABYTES = 20;
const OWNER_MAY_EXECUTE = 0o100;

/** One serves all the entries of a commit, since the limits are the commit's. */
export class WorkspaceReader {
  readonly skipped: Skipped[] = [];
  readonly #github: GitHub;
  #files = 0;
  #bytes = 0;

  constructor(github: GitHub) {
    this.#github = github;
  }

  async read(from: string, wish: Wish): Promise<Wish[]> {
    const { session, signal } = this.#github;
    const workspace = session?.header.cwd;
    if (workspace === undefined)
      throw refused('from needs a session with a workspace. Give content instead.');

    const wishes: Wish[] = [];
    for await (const { below, name, file, stats, objection } of walk(from, workspace)) {
      signal.throwIfAborted();
      const bytes = objection === undefined ? await this.#readWithinLimits(file, stats.size) : undefined;
      if (bytes === undefined || hasSecretText(bytes)) {
        const reason = objection ?? LOOKS_SECRET;
        if (below === '') throw barred(from, reason);
        this.skipped.push({ path: name + (stats.isDirectory() ? '/' : ''), reason });
        continue;
      }
      const path = joinPath(wish.path, below);
      if (path === '') throw refused(`${from} is a file. Give the path that it is to have.`);
      // Some file systems have no such bit, so its absence takes no mode away.
      const executable = wish.executable ?? (stats.mode & OWNER_MAY_EXECUTE ? true : undefined);
      wishes.push({ ...wish, path, from: name, bytes, executable });
    }
    if (wishes.length === 0)
      throw refused(`${from} holds no file, apart from any that are ignored or look secret.`);
    return wishes;
  }

  #readWithinLimits(file: string, size: number): Promise<Buffer> {
    this.#files += 1;
    this.#bytes += size;
    if (this.#files > MAX_FILES || this.#bytes > MAX_MEGABYTES * 1024 * 1024)
      throw refused(
        `One commit takes at most ${MAX_FILES} files and ${MAX_MEGABYTES} MB from the workspace. Commit smaller folders, or use git.`,
        413,
      );
    return readFile(file);
  }
}
