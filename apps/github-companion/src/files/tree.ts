/** A commit's folders. One request gives them all, unless GitHub cuts its reply: then each is read when it is needed. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import type { Repository } from '../tools/arguments.ts';

const KINDS_BY_MODE: Readonly<Record<string, Kind>> = {
  '040000': 'folder',
  '100755': 'executable',
  '120000': 'link',
  '160000': 'submodule',
};

export type Kind = 'file' | 'executable' | 'folder' | 'link' | 'submodule';

export interface TreeEntry {
  readonly kind: Kind;
  readonly sha: string;
  readonly size: number | undefined;
}

/** By name. */
export type Folder = ReadonlyMap<string, TreeEntry>;

export function splitPath(path: string): { folder: string; name: string } {
  const slash = path.lastIndexOf('/');
  return { folder: path.slice(0, Math.max(slash, 0)), name: path.slice(slash + 1) };
}

export function joinPath(folder: string, name: string): string {
  return folder && name ? `${folder}/${name}` : folder || name;
}

/** `a` and `a/b` for `a/b/c`. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

export class Tree {
  /** That of the tree, or of its commit when it was asked for by a ref. */
  readonly sha: string;
  /** How many folders needed a request of their own. */
  reads = 0;
  readonly #read: (sha: string) => Promise<Schemas['git-tree']>;
  readonly #folders = new Map<string, Promise<Folder | undefined>>();

  static async read({ owner, repo }: Repository, ref: string, { rest }: Clients): Promise<Tree> {
    const read = async (tree_sha: string, options = {}): Promise<Schemas['git-tree']> => {
      const { data } = await rest('GET /repos/{owner}/{repo}/git/trees/{tree_sha}', {
        owner,
        repo,
        tree_sha,
        ...options,
      });
      return fromGitHub(data, 'tree');
    };
    return new Tree(await read(ref, { recursive: '1' }), read);
  }

  private constructor(whole: Schemas['git-tree'], read: (sha: string) => Promise<Schemas['git-tree']>) {
    this.sha = whole.sha;
    this.#read = read;
    // A cut reply does not say which of its folders are complete.
    if (whole.truncated) return;
    for (const [path, items] of Map.groupBy(whole.tree, (item) => splitPath(item.path).folder))
      this.#folders.set(path, Promise.resolve(folderOf(items)));
  }

  /** The root's path is empty. */
  folder(path: string): Promise<Folder | undefined> {
    const folder = this.#folders.get(path) ?? this.#readFolder(path);
    this.#folders.set(path, folder);
    return folder;
  }

  async entry(path: string): Promise<TreeEntry | undefined> {
    if (path === '') return { kind: 'folder', sha: this.sha, size: undefined };
    const { folder, name } = splitPath(path);
    return (await this.folder(folder))?.get(name);
  }

  async #readFolder(path: string): Promise<Folder | undefined> {
    const entry = await this.entry(path);
    if (entry?.kind !== 'folder') return undefined;
    this.reads += 1;
    const { tree, truncated } = await this.#read(entry.sha);
    if (truncated) throw new Refusal(422, `/${path} has more entries than GitHub lists. Use git for it.`);
    return folderOf(tree);
  }
}

function folderOf(items: Schemas['git-tree']['tree']): Folder {
  return new Map(
    items.map(({ path, mode, sha, size }) => [
      splitPath(path).name,
      { kind: KINDS_BY_MODE[mode] ?? 'file', sha, size },
    ]),
  );
}
