/** Works out what a call does to a gist's files. A file that it does not name is never touched. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { applyEdits, editsField } from '../edits/exact-edits.ts';
import { completed, type Gist, type GistFile } from './fetch-gist.ts';

const MAX_FILES = 100;

const entry = z
  .strictObject({
    name: z
      .string()
      .trim()
      .regex(/^[^/\n]{1,255}$/, 'Give a plain file name, since a gist has no folders'),
    content: z.string().optional(),
    edits: editsField.min(1).optional(),
    replace: z.boolean().optional(),
    delete: z.boolean().optional(),
  })
  .refine(
    (file) => [file.content !== undefined, file.edits, file.delete].filter(Boolean).length === 1,
    'Give exactly one of content, edits and delete',
  );

export const filesField = z
  .array(entry)
  .max(MAX_FILES)
  .refine((files) => new Set(files.map(({ name }) => name)).size === files.length, 'Name each file once');

type Entry = z.output<typeof entry>;

export interface FileChange {
  readonly name: string;
  /** Absent when the file is deleted. */
  readonly content: string | undefined;
  /** Such as "edit a.txt (12 to 15 bytes)". */
  readonly summary: string;
}

/** Without a gist, the files are those of a new one. */
export async function planFiles(
  entries: readonly Entry[],
  gist: Gist | undefined,
  github: GitHub,
): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  for (const each of entries) {
    const present = gist?.files.find(({ name }) => name === each.name);
    if (gist?.hasMoreFiles && present === undefined && !each.replace)
      throw refusal(
        `GitHub does not list all of this gist's files, so ${each.name} may exist. Set replace to write it anyway.`,
      );
    const file = present && each.edits ? await completed(present, github) : present;
    changes.push(await changeOf(each, file, github.settings.maxFileBytes));
  }
  const isLeftEmpty =
    changes.length > 0 &&
    changes.length === gist?.files.length &&
    changes.every(({ content }) => content === undefined);
  if (isLeftEmpty) throw refusal('That would delete every file, and the gist with them. Keep at least one.');
  return changes;
}

async function changeOf(
  { name, content, edits, replace }: Entry,
  file: GistFile | undefined,
  maxBytes: number,
): Promise<FileChange> {
  if (content !== undefined) {
    if (Buffer.byteLength(content) > maxBytes)
      throw refusal(`${name} is over the ${maxBytes} bytes of the maxFileBytes setting. Split it.`);
    if (file && !replace) throw refusal(`${name} exists. Give edits, or set replace to overwrite all of it.`);
    return written(file ? 'replace' : 'add', name, content, file);
  }
  if (file === undefined)
    throw refusal(`The gist has no file ${name}. Check the name, or give content to add it.`);
  if (edits === undefined)
    return { name, content: undefined, summary: `delete ${name} (${file.size} bytes)` };
  if (file.text === undefined || file.isTruncated)
    throw refusal(`${name} is binary, or GitHub does not serve all of it. It can be edited only with git.`);
  return written('edit', name, await applyEdits(file.text, edits, name), file);
}

function written(verb: string, name: string, content: string, file: GistFile | undefined): FileChange {
  // GitHub takes a blank file to mean a deleted one.
  if (content.trim() === '')
    throw refusal(`${name} would be blank, which a gist cannot hold. Give text, or set delete.`);
  const sizes = `${file ? `${file.size} to ` : ''}${Buffer.byteLength(content)}`;
  return { name, content, summary: `${verb} ${name} (${sizes} bytes)` };
}

function refusal(message: string): Refusal {
  return new Refusal(422, message, { code: 'gist_not_changed' });
}
