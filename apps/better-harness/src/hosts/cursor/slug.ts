/** Matches the name that Cursor gives a project to a workspace. Only letters and digits are sure to survive in it. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** `shop-2` may stand for `shop/2` or for a neighbour of `shop`, so a subfolder has to exist to count. */
export function isSlugInside(workspace: string, slug: string): boolean {
  return leadsTo(workspace, workspace, letters(slug));
}

function leadsTo(folder: string, name: string, rest: string): boolean {
  const reduced = letters(name);
  // Whether Cursor keeps letters outside ASCII is not known.
  const start = [reduced, reduced.replace(/[^a-z\d]/g, '')].find((each) => rest.startsWith(each));
  if (start === undefined || (start === '' && name !== folder)) return false;
  if (start === rest) return true;
  return subfoldersOf(folder).some((child) => leadsTo(join(folder, child), child, rest.slice(start.length)));
}

function letters(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function subfoldersOf(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? [entry.name] : [],
    );
  } catch {
    // The workspace need not exist on this machine.
    return [];
  }
}
