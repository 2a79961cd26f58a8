/** A row with a tool's result, which holds most bytes: once for the model and once for the screen. Neither is read. */
import type { Fields } from '../../transcripts/fields.ts';
import { didRun } from '../claude-rows/user-rows.ts';
import { ROW_OPENING, WORD } from './patterns.ts';

const CALL_ID = `"tool_use_id":${WORD}`;
/** Enough to tell how the call ended, unless a letter or digit in them is written as an escape. */
const FIRST_WORDS = String.raw`(?![^"\\]{0,48}\\u00[2-7])([^"\\]{0,48})`;
const OPENING = new RegExp(
  String.raw`${ROW_OPENING},"type":"user","message":\{"role":"user","content":\[\{(?:${CALL_ID},)?"type":"tool_result",(?:${CALL_ID},)?"content":"${FIRST_WORDS}`,
);
/** From the quote that ends the text to the end of the message, so the row has no second result. */
const AFTER_TEXT = new RegExp(String.raw`"(?:,"is_error":(true|false))?(?:,${CALL_ID})?\}\]\},"uuid":`, 'y');
const CLOSING = /,"gitBranch":"[^"]*"(?:,"\w+":(?:"[^"]*"|\{[^{}]*\}))*\}\r?$/;
const CLOSING_LENGTH = 200;

export function skimResult(bytes: string): Fields | undefined {
  const opening = OPENING.exec(bytes);
  if (opening === null) return undefined;
  // A quote inside a string follows a backslash, so a comma and a quote are past the text.
  const nextMember = bytes.indexOf(',"', opening[0].length);
  AFTER_TEXT.lastIndex = bytes.lastIndexOf('"', nextMember);
  const after = AFTER_TEXT.exec(bytes);
  if (after === null || !CLOSING.test(bytes.slice(-CLOSING_LENGTH))) return undefined;

  const [, , firstId, secondId, content = ''] = opening;
  const isError = after[1] === 'true';
  // A refusal and a person's approval are told further on.
  if (!didRun(isError, content) || mayHaveAsked(bytes, nextMember)) return undefined;
  const result = {
    type: 'tool_result',
    tool_use_id: after[2] ?? secondId ?? firstId,
    content,
    is_error: isError,
  };
  return { type: 'user', message: { content: [result] } };
}

/**
 * Looks for `permissionDecision` from its capital, which is rare and so quick to find. A writer that left the
 * opening's letters unescaped has done the same here.
 */
function mayHaveAsked(bytes: string, from: number): boolean {
  const decision = bytes.indexOf('Decision"', from);
  return decision !== -1 && bytes.includes(':"user_', decision);
}
