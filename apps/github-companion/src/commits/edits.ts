/** Replaces exact text in a file, and leaves every other byte as it was. */
import { isUtf8 } from 'node:buffer';
import { refused } from './push.ts';

export interface Edit {
  readonly old: string;
  readonly new: string;
}

/** Each edit meets the result of the one before. */
export function applyEdits(path: string, original: Buffer, edits: readonly Edit[]): Buffer {
  if (original.includes(0)) throw refused(`${path} is binary, or UTF-16. Replace it whole, with from.`);
  if (!isUtf8(original) && edits.some((edit) => /\P{ASCII}/u.test(edit.old + edit.new)))
    throw refused(
      `${path} is not UTF-8, so its edits must be plain ASCII. Otherwise replace it whole, with from.`,
    );

  // In Latin-1 each byte is one character, so nothing is decoded and nothing can be lost.
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const edited = edits.reduce(
    (text, edit, index) =>
      replaceOnce(text, asBytes(edit.old), asBytes(edit.new), `edit ${index + 1} of ${path}`),
    original.toString('latin1'),
  );
  return Buffer.from(edited, 'latin1');
}

/** An `old` that spells out a carriage return means it. In any other, a line break stands for the file's own. */
function replaceOnce(text: string, old: string, replacement: string, name: string): string {
  if (old.includes('\r')) {
    const start = onlyMatch(text, old, name);
    return text.slice(0, start) + replacement + text.slice(start + old.length);
  }
  const found = onlyMatch(text.replaceAll('\r\n', '\n'), old, name);
  const [start, end] = [withReturns(text, found), withReturns(text, found + old.length)];
  const replacedEnds = text.slice(start, end).match(/\r?\n/g) ?? [];
  const nearestBreak = text.includes('\n', start) ? text.indexOf('\n', start) : text.lastIndexOf('\n');
  const usualEnd = text[nearestBreak - 1] === '\r' ? '\r\n' : '\n';
  let line = 0;
  const fitted = replacement.replace(/\r?\n/g, (written) => {
    const own = replacedEnds[line++] ?? usualEnd;
    return written === '\n' ? own : written;
  });
  return text.slice(0, start) + fitted + text.slice(end);
}

function onlyMatch(text: string, old: string, name: string): number {
  let count = 0;
  for (let at = text.indexOf(old); at !== -1; at = text.indexOf(old, at + 1)) count += 1;
  if (count === 1) return text.indexOf(old);
  const fix = count === 0 ? 'read the file and copy it exactly' : 'add the text around it until it is unique';
  throw refused(`The old text of ${name} matches ${count} times: ${fix}.`);
}

/** Where a place that was found without the carriage returns lies with them. */
function withReturns(text: string, place: number): number {
  let moved = place;
  for (let at = text.indexOf('\r\n'); at !== -1 && at < moved; at = text.indexOf('\r\n', at + 2)) moved += 1;
  return moved;
}
