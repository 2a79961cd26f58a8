/** The arguments that the commit tools share. */
import * as z from 'zod';
import { editsField, exactText } from '../edits/exact-edits.ts';
import { branchField, pathField, repositoryFields, textField } from '../tools/arguments.ts';

export const MAX_FILES = 1000;

export const shaField = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\da-f]{7,40}$/, 'Give a SHA of 7 to 40 digits');

export const commitFields = {
  ...repositoryFields,
  branch: branchField,
  message: textField(65_536).trim().min(1),
  allow_shrink: z.boolean().optional(),
};

export const fileFields = {
  path: pathField.max(1024),
  content: exactText.optional(),
  edits: editsField.min(1).optional(),
  from: z.string().min(1).optional(),
};

const fileEntry = z.strictObject({
  ...fileFields,
  delete: z.boolean().optional(),
  executable: z.boolean().optional(),
});

export type FileEntry = z.output<typeof fileEntry>;

export function checkFileEntry(file: FileEntry, check: z.RefinementCtx): void {
  const sources = [file.content, file.edits, file.from].filter((source) => source !== undefined).length;
  const isClear = file.delete
    ? sources === 0 && !file.executable
    : sources === 1 || (sources === 0 && file.executable !== undefined);
  if (!isClear) check.addIssue('Give a file exactly one of content, edits, from and delete');
  if (file.path === '' && file.from === undefined) check.addIssue('Give the path of a file');
  if (/(?:^|\/)\.git(?:\/|$)|[\p{Cc}\\]/iu.test(file.path))
    check.addIssue('Give a path with "/" between its steps, and without ".git" or control characters');
}

/** Models send `null` for what they mean to leave out. */
function withoutNulls(given: unknown): unknown {
  if (typeof given !== 'object' || given === null) return given;
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}

export const filesField = z
  .array(z.preprocess(withoutNulls, fileEntry.superRefine(checkFileEntry)))
  .min(1)
  .max(MAX_FILES);
