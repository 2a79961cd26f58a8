/** A release's notes are its section of the plugin's changelog. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../refusal.ts';
import type { Package } from '../workspace/packages.ts';

export async function notesOf({ root, folder, version }: Package): Promise<string> {
  const sections = (await readFile(join(root, folder, 'CHANGELOG.md'), 'utf8')).split(/^## /m);
  const section = sections.find((text) => text.split(/\s/, 1)[0] === version);
  const notes = section?.replace(/^.*/, '').trim();
  if (!notes)
    throw new Refusal(`${folder}/CHANGELOG.md says nothing under "## ${version}". Write that section.`);
  return notes;
}
