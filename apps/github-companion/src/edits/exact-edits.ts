/** Changes part of a text by quoting it, so that the rest need not pass through the model. */
import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';

const MAX_EDITS = 200;
/** Matches can overlap, so counting them all takes time by the square of the text. */
const MAX_COUNTED = 100;

/** Half of a surrogate pair has no UTF-8, and would be stored as another character. */
export const exactText = z.string().refine((text) => text.isWellFormed(), 'It holds half of a character');

export const editsField = z.array(z.strictObject({ old: exactText.min(1), new: exactText })).max(MAX_EDITS);

export type Edit = z.output<typeof editsField>[number];

/** Each edit meets the result of the one before. `subject` names the text in a refusal. */
export function applyEdits(text: string, edits: readonly Edit[], subject: string): string {
  return edits.reduce((current, edit, index) => replaceOnce(current, edit, index, subject), text);
}

/** For a file. Each edit searches all of it, so other work gets a turn between two. */
export async function applyEditsInTurns(
  text: string,
  edits: readonly Edit[],
  subject: string,
): Promise<string> {
  let current = text;
  for (const [index, edit] of edits.entries()) {
    if (index > 0) await setImmediate();
    current = replaceOnce(current, edit, index, subject);
  }
  return current;
}

/** An `old` that spells out a carriage return means it. In any other, a line break stands for the file's own. */
function replaceOnce(text: string, { old, new: replacement }: Edit, index: number, subject: string): string {
  const name = `edit ${index + 1} of ${subject}`;
  if (old.includes('\r')) {
    const start = onlyMatch(text, old, name);
    return text.slice(0, start) + replacement + text.slice(start + old.length);
  }
  const [start, end] = spanOf(text, old, name);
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

function spanOf(text: string, old: string, name: string): [number, number] {
  const hasBreak = old.includes('\n');
  const found = onlyMatch(hasBreak ? text.replaceAll('\r\n', '\n') : text, old, name);
  const end = found + old.length;
  return hasBreak ? [withReturns(text, found), withReturns(text, end)] : [found, end];
}

function onlyMatch(text: string, old: string, name: string): number {
  const first = text.indexOf(old);
  let count = 0;
  for (let at = first; at !== -1 && count < MAX_COUNTED; at = text.indexOf(old, at + 1)) count += 1;
  if (count === 1) return first;
  const times = count < MAX_COUNTED ? `${count} times` : `${count} times or more`;
  const fix = count === 0 ? 'read the file and copy it exactly' : 'add the text around it until it is unique';
  const message = `Nothing was changed. The old text of ${name} matches ${times}: ${fix}.`;
  throw new Refusal(422, message, { code: 'edit_does_not_match' });
}

/** Where a place that was found without the carriage returns lies with them. */
function withReturns(text: string, place: number): number {
  let moved = place;
  for (let at = text.indexOf('\r\n'); at !== -1 && at < moved; at = text.indexOf('\r\n', at + 2)) moved += 1;
  return moved;
}
