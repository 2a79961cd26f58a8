/** The arguments that change a description, none of which can wipe it by accident. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { applyEdits, editsField } from '../edits/exact-edits.ts';
import { joined } from '../results/text.ts';
import { textField } from '../tools/arguments.ts';

const MAX_BODY_CHARS = 65_536;

export const markdownField = textField(MAX_BODY_CHARS);

export const commentField = markdownField.regex(/\S/, 'Give some text, or leave it out');

export const bodyFields = {
  body_edits: editsField.optional().describe('Each old must match once'),
  body: markdownField.optional(),
  replace_body: z.boolean().optional(),
};

export type BodyChange = z.output<z.ZodObject<typeof bodyFields>>;

/** The new description, or `undefined` when none was asked for. */
export async function revisedBody(current: string, change: BodyChange): Promise<string | undefined> {
  const { body, body_edits = [], replace_body } = change;
  if (body === undefined && body_edits.length === 0) return undefined;
  if (body !== undefined && (!replace_body || body_edits.length > 0)) {
    throw refusal(
      'body would replace the whole description, so nothing was changed. Post a note as a comment, change a part with body_edits alone, or give body with replace_body: true.',
    );
  }

  const revised = body ?? (await applyEdits(current, body_edits, 'the description'));
  if (revised.trim() === '' && current.trim() !== '') {
    throw refusal(
      'That would leave the description empty, so nothing was changed. Give the text that it should have.',
    );
  }
  if (!markdownField.safeParse(revised).success) {
    throw refusal(
      `That would take the description past GitHub's ${MAX_BODY_CHARS} characters. Post the rest as a comment.`,
    );
  }
  return revised;
}

/** For an approval prompt. Empty when the description stays as it is. */
export function describeBodyChange({ body, body_edits = [] }: BodyChange): string {
  return joined(
    '. ',
    ...body_edits.map((edit) => `In the description, replace “${edit.old}” with “${edit.new}”`),
    body !== undefined && `Replace the WHOLE description with “${body}”`,
  );
}

function refusal(message: string): Refusal {
  return new Refusal(422, message, { code: 'unsafe_body_change' });
}
