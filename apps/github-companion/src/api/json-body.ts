/** A request's body as JSON. A commit's can be 20 MB, so other work gets turns while it is written. */
import { setImmediate } from 'node:timers/promises';

export const CHARS_A_TURN = 262_144;

/** `value` is plain data. */
export async function jsonBody(value: unknown): Promise<string | Blob> {
  const written: Blob[] = [];
  let pending = '';
  for (const piece of piecesOf(value)) {
    pending += piece;
    if (pending.length < CHARS_A_TURN) continue;
    written.push(new Blob([pending]));
    pending = '';
    await setImmediate();
  }
  return written.length === 0 ? pending : new Blob([...written, pending]);
}

function* piecesOf(value: unknown): Generator<string> {
  if (typeof value === 'string' && value.length > CHARS_A_TURN) yield* piecesOfText(value);
  else if (typeof value !== 'object' || value === null) yield JSON.stringify(value ?? null);
  else {
    const isList = Array.isArray(value);
    const members = Object.entries(value).filter(([, member]) => isList || member !== undefined);
    yield isList ? '[' : '{';
    for (const [index, [key, member]] of members.entries()) {
      yield `${index > 0 ? ',' : ''}${isList ? '' : `${JSON.stringify(key)}:`}`;
      yield* piecesOf(member);
    }
    yield isList ? ']' : '}';
  }
}

/** A character that a cut splits becomes two escapes, which JSON reads as that character. */
function* piecesOfText(text: string): Generator<string> {
  yield '"';
  for (let start = 0; start < text.length; start += CHARS_A_TURN)
    yield JSON.stringify(text.slice(start, start + CHARS_A_TURN)).slice(1, -1);
  yield '"';
}
