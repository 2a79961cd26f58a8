/** Shortens text without splitting a character. Lengths are in UTF-16 units, as services count them. */

/** Made on first use: the first one in a process takes milliseconds, to load its rules. */
let characters: Intl.Segmenter | undefined;

/** The start of a text, of at most `length`. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  characters ??= new Intl.Segmenter();
  // Two more units show whether the character before the cut goes on.
  return text.slice(0, characters.segment(text.slice(0, length + 2)).containing(length)?.index ?? 0);
}

/** As `clip`, with an ellipsis that counts toward the length. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${clip(text, length - 1)}…`;
}

export function clippedLine(text: string, length: number): string {
  return clipped(text.replace(/\s+/g, ' ').trim(), length);
}
