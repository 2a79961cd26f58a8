/** Replaces exact text in a file, and leaves every other byte as it was. */
import { isUtf8 } from 'node:buffer';
import { setImmediate } from 'node:timers/promises';
import { applyEdits, type Edit } from '../edits/exact-edits.ts';
import { refused } from './push.ts';

export async function editFile(path: string, original: Buffer, edits: readonly Edit[]): Promise<Buffer> {
  if (original.includes(0)) throw refused(`${path} is binary, or UTF-16. Replace it whole, with from.`);
  if (!isUtf8(original) && edits.some((edit) => /\P{ASCII}/u.test(edit.old + edit.new)))
    throw refused(
      `${path} is not UTF-8, so its edits must be plain ASCII. Otherwise replace it whole, with from.`,
    );

  // In Latin-1 each byte is one character, so nothing is decoded and nothing can be lost.
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const byteEdits = edits.map((edit) => ({ old: asBytes(edit.old), new: asBytes(edit.new) }));
  const edited = await applyEdits(original.toString('latin1'), byteEdits, path);
  await setImmediate();
  return Buffer.from(edited, 'latin1');
}
