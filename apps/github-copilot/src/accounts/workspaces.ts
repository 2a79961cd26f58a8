/** Which bound folder a session works in. A binding covers its subfolders, by whatever link they are reached. */
import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { typedPath } from '@dsh-tack/files';

export interface Binding {
  readonly folder: string;
  readonly account: string;
}

/** A folder as people type or paste it. Gives nothing for a relative path, which could mean any folder. */
export function fullPathOf(typed: string): string | undefined {
  const path = typedPath(typed);
  return isAbsolute(path) ? resolve(path) : undefined;
}

/** A folder that does not exist, or not yet, keeps the path that it was given. */
export function realPathOf(typed: string): Promise<string> {
  const path = fullPathOf(typed) ?? resolve(typed);
  return realpath(path).catch(() => path);
}

/** The innermost binding wins. Where the files really are counts before the link that leads to them. */
export async function bindingFor(
  cwd: string,
  bound: Readonly<Record<string, string>>,
): Promise<Binding | undefined> {
  const bindings = Object.entries(bound).map(([folder, account]) => ({ folder, account }));
  const innermost = (path: string, folders: readonly string[]): Binding | undefined => {
    const [folder] = folders.filter((outer) => holds(outer, path)).sort((a, b) => b.length - a.length);
    return folder === undefined ? undefined : bindings[folders.lastIndexOf(folder)];
  };
  const real = await Promise.all(bindings.map(({ folder }) => realPathOf(folder)));
  const written = bindings.map(({ folder }) => fullPathOf(folder) ?? folder);
  return innermost(await realPathOf(cwd), real) ?? innermost(cwd, real) ?? innermost(cwd, written);
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
