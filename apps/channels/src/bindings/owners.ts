/** A list of owners as people type it, in the page or in a file: with commas, spaces or repeats. */
export function ownersIn(text: string): string[] {
  return [...new Set(text.normalize('NFKC').match(/[^\s,;、]+/g))];
}
