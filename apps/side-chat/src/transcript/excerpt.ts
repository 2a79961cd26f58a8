/** Shortens text without splitting a character. */

/** Made on first use: the first one in a process takes milliseconds, to load its rules. */
let characters: Intl.Segmenter | undefined;

export function excerpt(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  characters ??= new Intl.Segmenter();
  // Two more units show whether the character at the cut goes on.
  const cut = characters.segment(text.slice(0, maxLength + 2)).containing(maxLength - 1)?.index;
  return `${text.slice(0, cut)}…`;
}

export function oneLine(text: string, maxLength: number): string {
  return excerpt(text.replace(/\s+/g, ' ').trim(), maxLength);
}
