/** A 53-bit hash of a row's or a response's id. The ids are random, so it needs no salt and little mixing. */

export function keyOf(id: unknown): number | undefined {
  if (typeof id !== 'string' || id === '') return undefined;
  let low = 0x811c9dc5;
  let high = id.length;
  for (let index = 0; index < id.length; index += 1) {
    const code = id.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ code, 0x2c1b3c6d);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
