/** One repository's refs. Its objects are the world's, as those of a network of forks are on GitHub. */
import type { Commit, Entry, GitObjects } from './objects.ts';

export type FileSeed =
  | string
  | Uint8Array
  | { readonly executable: string }
  | { readonly link: string }
  | { readonly submodule: string; readonly commit: string };

export interface CommitSeed {
  /** `null` deletes. */
  readonly files?: Readonly<Record<string, FileSeed | null>>;
  readonly message?: string;
  readonly author?: string | null;
  readonly time?: number;
}

export class Git {
  readonly objects: GitObjects;
  /** Such as `heads/main` and `tags/v1`. With none, the repository is empty. */
  readonly refs = new Map<string, string>();
  /** By path. */
  readonly submoduleUrls = new Map<string, string>();
  readonly #defaults: () => { author: string; time: number };

  constructor(objects: GitObjects, defaults: () => { author: string; time: number }) {
    this.objects = objects;
    this.#defaults = defaults;
  }

  /** Takes a branch, a tag, either with its prefix, or a SHA of seven digits or more. */
  resolve(ref: string): Commit | undefined {
    const name = ref.replace(/^refs\//, '');
    const sha = this.refs.get(name) ?? this.refs.get(`heads/${name}`) ?? this.refs.get(`tags/${name}`);
    if (sha !== undefined) return this.objects.commits.get(sha);
    if (!/^[\da-f]{7,40}$/.test(ref)) return undefined;
    return this.objects.commits.values().find((commit) => commit.sha.startsWith(ref));
  }

  /** A branch that does not exist starts at `from`. */
  commit(branch: string, { files = {}, ...seed }: CommitSeed, from?: string): Commit {
    const parent = this.resolve(`heads/${branch}`) ?? (from === undefined ? undefined : this.resolve(from));
    const entries = this.objects.filesOf(parent?.tree);
    for (const [path, file] of Object.entries(files)) {
      if (file === null) entries.delete(path);
      else entries.set(path, this.#entryOf(path, file));
    }
    const tree = this.objects.writeTree(entries);
    const parents = parent ? [parent.sha] : [];
    const commit = this.objects.writeCommit({
      message: 'Change files',
      ...this.#defaults(),
      ...seed,
      tree,
      parents,
    });
    this.refs.set(`heads/${branch}`, commit.sha);
    return commit;
  }

  files(ref: string): Map<string, Entry> {
    return this.objects.filesOf(this.resolve(ref)?.tree);
  }

  read(ref: string, path: string): Buffer | undefined {
    return this.objects.blob(this.files(ref).get(path)?.sha ?? '');
  }

  #entryOf(path: string, file: FileSeed): Entry {
    if (typeof file === 'string' || ArrayBuffer.isView(file))
      return { mode: '100644', sha: this.objects.writeBlob(file) };
    if ('executable' in file) return { mode: '100755', sha: this.objects.writeBlob(file.executable) };
    if ('link' in file) return { mode: '120000', sha: this.objects.writeBlob(file.link) };
    this.submoduleUrls.set(path, file.submodule);
    return { mode: '160000', sha: file.commit };
  }
}
