/** Finds the references of the manual that lead nowhere. */
import { posix } from 'node:path';
import { anchorsIn, referencesIn, type Reference } from './references.ts';

/** Every file of the repository by its path, with the text of those that are Markdown. */
export type Files = ReadonlyMap<string, string | undefined>;

const ADDRESS = /^[a-z]+:/;

/** npm shows it with nothing beside it. */
const PACKAGE_README = /^apps\/[^/]+\/README[^/]*$/;

/** Gives each as `page:line target`. */
export function staleReferences(files: Files): string[] {
  return [...files].flatMap(([page, text]) =>
    referencesIn(text ?? '')
      .filter((reference) => !leadsSomewhere(reference, page, files))
      .map(({ line, target }) => `${page}:${String(line)} ${target}`),
  );
}

function leadsSomewhere({ kind, target }: Reference, page: string, files: Files): boolean {
  if (kind === 'path') return exists(target, files);
  if (ADDRESS.test(target)) return true;
  const [path = '', anchor] = decodeURI(target).split('#');
  if (path !== '' && PACKAGE_README.test(page)) return false;

  const file = path === '' ? page : posix.join(posix.dirname(page), path);
  const text = files.get(file);
  return anchor === undefined || text === undefined ? exists(file, files) : anchorsIn(text).includes(anchor);
}

function exists(path: string, files: Files): boolean {
  const folder = posix.join(path, '/');
  return files.has(path) || files.keys().some((file) => file.startsWith(folder));
}
