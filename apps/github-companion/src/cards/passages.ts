/** Parts a result into the tool's own words and other people's, by the marks that `untrusted` made. */

export interface Passage {
  readonly text: string;
  readonly isQuoted: boolean;
}

/** A mark that was never closed, as in a result that the host cut, runs to the end. */
const QUOTED = /<(untrusted(?:-\d+)?)>\n(.*?)(?:\n<\/\1>|$)/s;

export function passagesOf(result: string): Passage[] {
  // Splitting gives our words, a tag and its text, in turn.
  return result
    .split(QUOTED)
    .flatMap((text, index) => {
      if (index % 3 === 1) return [];
      return index % 3 === 2 ? { text, isQuoted: true } : { text: text.trim(), isQuoted: false };
    })
    .filter(({ text }) => text !== '');
}
