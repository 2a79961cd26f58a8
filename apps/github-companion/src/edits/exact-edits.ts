/** Changes part of a text by quoting it, so that the rest need not pass through the model. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { Draft, type Match } from './draft.ts';
import { isLiteral } from './quotes.ts';

const MAX_EDITS = 200;
/** Matches can overlap, so counting them all takes time by the square of the text. */
const MAX_COUNTED = 100;

/** Half of a surrogate pair has no UTF-8, and would be stored as another character. */
export const exactText = z.string().refine((text) => text.isWellFormed(), 'It holds half of a character');

export const editsField = z.array(z.strictObject({ old: exactText.min(1), new: exactText })).max(MAX_EDITS);

export type Edit = z.output<typeof editsField>[number];

/** Each edit meets the result of the one before. `subject` names the text in a refusal. */
export async function applyEdits(text: string, edits: readonly Edit[], subject: string): Promise<string> {
  const draft = await Draft.of(
    text,
    edits.map((edit) => edit.old),
  );
  for (const [index, edit] of edits.entries()) {
    const match = onlyOne(await draft.find(edit.old, MAX_COUNTED), `edit ${index + 1} of ${subject}`);
    await draft.replace(match, isLiteral(edit.old) ? edit.new : withOwnLineEnds(edit.new, match, draft));
  }
  return draft.text;
}

function onlyOne(matches: readonly Match[], name: string): Match {
  const { 0: first, length: count } = matches;
  if (first && count === 1) return first;
  const times = count < MAX_COUNTED ? `${count} times` : `${count} times or more`;
  const fix = count === 0 ? 'read the file and copy it exactly' : 'add the text around it until it is unique';
  const message = `Nothing was changed. The old text of ${name} matches ${times}: ${fix}.`;
  throw new Refusal(422, message, { code: 'edit_does_not_match' });
}

/** Each line keeps the end of the one that it replaces, and further lines take the nearest. */
function withOwnLineEnds(replacement: string, match: Match, draft: Draft): string {
  const replacedEnds = match.text.match(/\r?\n/g) ?? [];
  let nearest: string | undefined;
  let line = 0;
  return replacement.replace(/\r?\n/g, (written) => {
    const own = replacedEnds[line++] ?? (nearest ??= draft.lineEndAt(match));
    return written === '\n' ? own : written;
  });
}
