/** JSON for a request with images. In one go, their megabytes would hold up every other session's stream. */
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';

const LONG_STRING = 16 * 1024;

/** The bytes of `JSON.stringify`, with each long string encoded in a turn of the event loop of its own. */
export async function jsonInSteps(value: unknown): Promise<Buffer<ArrayBuffer>> {
  const [mark, long] = [randomUUID(), [] as string[]];
  const frame = JSON.stringify(value, (_key, field: unknown) => {
    if (typeof field !== 'string' || field.length < LONG_STRING) return field;
    long.push(field);
    return mark;
  });

  const pieces: string[] = [];
  let bytes = 0;
  for (const [index, between] of frame.split(`"${mark}"`).entries()) {
    for (const piece of index < long.length ? [between, JSON.stringify(long[index])] : [between]) {
      pieces.push(piece);
      bytes += Buffer.byteLength(piece);
    }
    await nextTurn();
  }

  // Filling fresh memory is as slow as the encoding, so it is done in steps too.
  const body = Buffer.allocUnsafe(bytes);
  let written = 0;
  for (const piece of pieces) {
    written += body.write(piece, written);
    if (piece.length >= LONG_STRING) await nextTurn();
  }
  return body;
}
