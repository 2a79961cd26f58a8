/** Pieces of regular expressions for JSON as Claude writes it, with no space between tokens. */

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const SCALAR = String.raw`${STRING}|[\w.+-]+`;

/** An object or array, by its brackets alone. One that nests deeper does not match. */
function nested(depth: number): string {
  const inner = depth === 1 ? STRING : `${STRING}|${nested(depth - 1)}`;
  return String.raw`[[{][^"[\]{}]*(?:(?:${inner})[^"[\]{}]*)*[\]}]`;
}

export const VALUE = `(?:${SCALAR}|${nested(4)})`;

/** Captures a string that is the same in any decoding. */
export const WORD = String.raw`"([\w:.+@/-]*)"`;

/** Any further members of an object, provided that none of them is one of those named. */
export function membersBut(...names: readonly string[]): string {
  return String.raw`(?:,"(?!(?:${names.join('|')})")\w+":${VALUE})*`;
}

/** How a row of the conversation opens. It captures `isSidechain`. */
export const ROW_OPENING = String.raw`^\{"parentUuid":(?:null|"[\w-]*"),"isSidechain":(true|false)(?:,"\w+Id":"[\w-]*")*`;
