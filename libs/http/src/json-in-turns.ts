/** JSON for a body that can be tens of megabytes. In one go, it would hold up every other session. */
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';

export const CHARS_A_TURN = 262_144;
const LONG_STRING = 1024;

/** Other work runs between two pieces. A small value is one piece. */
export async function* jsonInTurns(value: unknown): AsyncGenerator<string> {
  let pending = '';
  for (const fragment of fragmentsOf(value)) {
    if (pending.length >= CHARS_A_TURN) {
      yield pending;
      pending = '';
      await setImmediate();
    }
    pending += fragment;
  }
  yield pending;
}

/** Long strings are the bulk, so they are left out of the first pass and encoded in slices. */
function* fragmentsOf(value: unknown): Generator<string> {
  const [mark, long] = [randomUUID(), [] as string[]];
  const frame = JSON.stringify(value, (_key, field: unknown) => {
    if (typeof field !== 'string' || field.length < LONG_STRING) return field;
    long.push(field);
    return mark;
  });
  for (const [index, between] of frame.split(mark).entries()) {
    yield between;
    const text = long[index] ?? '';
    // A character that a cut splits becomes two escapes, which JSON reads as that character.
    for (let start = 0; start < text.length; start += CHARS_A_TURN)
      yield JSON.stringify(text.slice(start, start + CHARS_A_TURN)).slice(1, -1);
  }
}
