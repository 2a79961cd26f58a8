/** The host numbers footnotes within one piece, so here they become plain text: a raised number at the mark and at the note. */
import { linesOf, type Line } from './lines.ts';

const NOTE = /^ {0,3}\[\^([^\]\s]{1,200})\]:[ \t]*/;
/** Code and escaped characters are matched so that a mark within them is passed over. */
const MARK = /\\.|(?<!`)(`+)[^`].*?(?<!`)\1(?!`)|\[\^([^\]\s]{1,200})\](?=(\[\^)?)/g;
const INDENT = /^(?: {4}|\t)/;
const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Notes stay where they are written and are numbered in that order, so a later one never renumbers an earlier. */
export function withFootnotesAsText(lines: readonly Line[]): readonly Line[] {
  const numbers = new Map<string, string>();
  for (const line of lines) {
    const label = labelOf(line);
    if (label !== undefined && !numbers.has(label)) numbers.set(label, raised(numbers.size + 1));
  }
  if (numbers.size === 0) return lines;

  let isInNote = false;
  const unindented = lines.map((line) => {
    const label = labelOf(line);
    isInNote = label !== undefined || (isInNote && /^\s/.test(line.text));
    if (label !== undefined) return line.text.replace(NOTE, `\n${numbers.get(label) ?? ''} `);
    return isInNote ? line.text.replace(INDENT, '') : line.text;
  });
  // A note can hold a block of code, which shows only now.
  return linesOf(unindented.join('')).map((line) =>
    line.place === 'prose' ? { ...line, text: numbered(line.text, numbers) } : line,
  );
}

function labelOf({ text, place }: Line): string | undefined {
  return place === 'prose' ? NOTE.exec(text)?.[1]?.toLowerCase() : undefined;
}

function numbered(text: string, numbers: ReadonlyMap<string, string>): string {
  return text.replace(MARK, (found, _ticks, label?: string, nextMark?: string) => {
    const number = label === undefined ? undefined : numbers.get(label.toLowerCase());
    if (number === undefined) return found;
    return nextMark === undefined ? number : `${number} `;
  });
}

function raised(number: number): string {
  return String(number).replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)));
}
