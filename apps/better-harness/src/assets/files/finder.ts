/** Finds files by pattern, within bounds. Each folder is listed once, and no loop of links is followed twice. */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  realpathSync,
  type Dirent,
} from 'node:fs';
import { join } from 'node:path';

const MAX_FOLDERS = 2000;
const MAX_DEPTH = 5;
/** What lies in these belongs to others, is generated, or is sample data. */
const NOT_SOURCE =
  /^(?:\..*|node_modules|vendor|third[_-]party|dist|build|out|target|venv|coverage|__\w+__|fixtures?|snapshots?|testdata|templates?)$/i;

export class Finder {
  readonly #listings = new Map<string, readonly Dirent[]>();
  readonly #sourceFolders = new Map<string, readonly string[]>();

  /** A broken link or a closed folder on the way is found too, so that it can be reported. */
  find(base: string, pattern: string): string[] {
    const segments = pattern.split('/');
    const [first, name = ''] = segments;
    if (first === '**') return this.sourceFolders(base).flatMap((folder) => this.#matching(folder, name));
    let paths = [base];
    const blocked: string[] = [];
    for (const segment of segments) {
      const found = paths.flatMap((path) => this.#step(path, segment));
      paths = [];
      for (const path of found) (isReadable(path) ? paths : blocked).push(path);
    }
    return [...paths, ...blocked];
  }

  /** The project's own folders, nearest first. Links and other repositories inside it are not entered. */
  sourceFolders(workspace: string): readonly string[] {
    const folders =
      this.#sourceFolders.get(workspace) ??
      this.#walk(
        workspace,
        (entry, path) =>
          entry.isDirectory() && !NOT_SOURCE.test(entry.name) && !existsSync(join(path, '.git')),
      );
    this.#sourceFolders.set(workspace, folders);
    return folders;
  }

  #step(folder: string, segment: string): string[] {
    if (segment.includes('*') && segment !== '**') return this.#matching(folder, segment);
    if (segment !== '**') return [join(folder, segment)].filter(isPresent);
    const seen = new Set([realPath(folder)]);
    return this.#walk(folder, (entry, path) => {
      if (entry.isFile() || entry.name === 'node_modules') return false;
      const real = realPath(path);
      return !seen.has(real) && Boolean(seen.add(real));
    });
  }

  #matching(folder: string, segment: string): string[] {
    const [start = '', end] = segment.split('*');
    const matches = (name: string): boolean =>
      end === undefined
        ? name === start
        : !name.startsWith('.') && name.startsWith(start) && name.endsWith(end);
    return this.#list(folder)
      .filter(({ name }) => matches(name))
      .map(({ name }) => join(folder, name));
  }

  #walk(root: string, enters: (entry: Dirent, path: string) => boolean): string[] {
    const queue = [{ path: root, depth: 0 }];
    for (const { path, depth } of queue) {
      if (depth === MAX_DEPTH) break;
      for (const entry of this.#list(path)) {
        if (queue.length === MAX_FOLDERS) break;
        const child = join(path, entry.name);
        if (enters(entry, child)) queue.push({ path: child, depth: depth + 1 });
      }
    }
    return queue.map(({ path }) => path);
  }

  #list(folder: string): readonly Dirent[] {
    let entries = this.#listings.get(folder);
    if (entries !== undefined) return entries;
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch {
      entries = [];
    }
    this.#listings.set(folder, entries);
    return entries;
  }
}

/** A path that leads nowhere stays as it is. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

function isPresent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
