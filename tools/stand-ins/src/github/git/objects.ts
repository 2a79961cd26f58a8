/** Git's objects, byte for byte as git writes them, so that every SHA is the real one. */
import { hash } from 'node:crypto';

export type Mode = '100644' | '100755' | '120000' | '160000' | '040000';

export interface Entry {
  readonly mode: Mode;
  readonly sha: string;
}

/** Everything but folders, by its full path. */
export type Files = ReadonlyMap<string, Entry>;

export interface Commit {
  readonly sha: string;
  readonly tree: string;
  readonly parents: readonly string[];
  readonly message: string;
  /** A login. `null` is someone with no account. */
  readonly author: string | null;
  readonly time: number;
}

export class GitObjects {
  readonly raw = new Map<string, { readonly type: 'blob' | 'tree' | 'commit'; readonly bytes: Buffer }>();
  readonly trees = new Map<string, ReadonlyMap<string, Entry>>();
  readonly commits = new Map<string, Commit>();

  blob(sha: string): Buffer | undefined {
    const object = this.raw.get(sha);
    return object?.type === 'blob' ? object.bytes : undefined;
  }

  writeBlob(bytes: Uint8Array | string): string {
    return this.#write('blob', Buffer.from(bytes));
  }

  writeTree(files: Files): string {
    const children = Map.groupBy(files, ([path]) => path.replace(/\/.*/s, ''));
    const entries = [...children].map(([name, below]): [string, Entry] => {
      const own = files.get(name);
      if (own) return [name, own];
      const inner = new Map(below.map(([path, entry]) => [path.slice(name.length + 1), entry]));
      return [name, { mode: '040000', sha: this.writeTree(inner) }];
    });
    // Git sorts a folder as if its name ended in a slash.
    const keyOf = ([name, { mode }]: [string, Entry]): Buffer =>
      Buffer.from(mode === '040000' ? `${name}/` : name);
    entries.sort((left, right) => keyOf(left).compare(keyOf(right)));
    const lines = entries.flatMap(([name, { mode, sha }]) => [
      Buffer.from(`${mode.replace(/^0/, '')} ${name}\0`),
      Buffer.from(sha, 'hex'),
    ]);
    const sha = this.#write('tree', Buffer.concat(lines));
    this.trees.set(sha, new Map(entries));
    return sha;
  }

  writeCommit(commit: Omit<Commit, 'sha'>): Commit {
    const name = commit.author ?? 'unknown';
    const person = `${name} <${name}@users.noreply.example> ${Math.floor(commit.time / 1000)} +0000`;
    const parents = commit.parents.map((parent) => `parent ${parent}\n`).join('');
    const text = `tree ${commit.tree}\n${parents}author ${person}\ncommitter ${person}\n\n${commit.message}`;
    const written = { ...commit, sha: this.#write('commit', Buffer.from(text)) };
    this.commits.set(written.sha, written);
    return written;
  }

  /** Folders too, each before its contents. */
  *walk(tree: string, prefix = ''): Generator<[string, Entry]> {
    for (const [name, entry] of this.trees.get(tree) ?? []) {
      yield [prefix + name, entry];
      if (entry.mode === '040000') yield* this.walk(entry.sha, `${prefix}${name}/`);
    }
  }

  filesOf(tree: string | undefined): Map<string, Entry> {
    return new Map(this.walk(tree ?? '').filter(([, { mode }]) => mode !== '040000'));
  }

  /** A commit and its ancestors, the newest first. */
  history(head: Commit): Commit[] {
    const found = new Map([[head.sha, head]]);
    for (const { parents } of found.values()) {
      for (const parent of parents.flatMap((sha) => this.commits.get(sha) ?? []))
        found.set(parent.sha, parent);
    }
    return [...found.values()].sort((left, right) => right.time - left.time);
  }

  mergeBase(left: Commit, right: Commit): Commit | undefined {
    const ancestors = new Set(this.history(left));
    return this.history(right).find((commit) => ancestors.has(commit));
  }

  #write(type: 'blob' | 'tree' | 'commit', bytes: Buffer): string {
    const sha = hash('sha1', Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]));
    this.raw.set(sha, { type, bytes });
    return sha;
  }
}
