/** Changes part of a text by quoting it, so that the rest need not pass through the model. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';

const MAX_EDITS = 100;

export const editsField = z.array(z.strictObject({ old: z.string().min(1), new: z.string() })).max(MAX_EDITS);

export type Edit = z.output<typeof editsField>[number];

/** Each edit sees the result of those before it. `subject` names the text in a refusal. */
export function applyEdits(text: string, edits: readonly Edit[], subject: string): string {
  return edits.reduce((current, edit, index) => {
    // A browser saves CRLF and a model quotes LF, so either matches either.
    const old = withLf(edit.old);
    const places = placesOf(old, withLf(current));
    const [place] = places;
    if (place === undefined || places.length > 1) {
      const fix =
        places.length > 1 ? 'Quote more of the text around it' : 'Read it again and quote it exactly';
      const message = `The old text of edit ${index + 1} matches ${places.length} times in ${subject}, so nothing was changed. ${fix}.`;
      throw new Refusal(422, message, { code: 'edit_does_not_match' });
    }
    const isCrlf = current.includes('\r\n') && !/(?<!\r)\n/.test(current);
    const replacement = isCrlf ? withLf(edit.new).replaceAll('\n', '\r\n') : edit.new;
    const [start, end] = [offsetIn(current, place), offsetIn(current, place + old.length)];
    return current.slice(0, start) + replacement + current.slice(end);
  }, text);
}

function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** Matches that overlap count too, since either could be the one meant. */
function placesOf(sought: string, text: string): number[] {
  const places = [];
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1)) places.push(at);
  return places;
}

/** Where a place in the text without its CRs lies in the text itself. */
function offsetIn(text: string, plainOffset: number): number {
  let offset = plainOffset;
  for (let at = text.indexOf('\r\n'); at >= 0 && at < offset; at = text.indexOf('\r\n', at + 2)) offset += 1;
  return offset;
}
