/** The lines of a Markdown text, each with its line break, and which of them are code or maths. */

const OPENING = /^( {0,3}(?:[-*+] +|\d+[.)] +)?)(`{3,}(?=[^`]*$)|~{3,}|\$\$(?=[^$]*$)|\\\[(?!.*\\\]))/;

export interface Line {
  readonly text: string;
  /** A block of code or maths has one `opening` line, and the rest are `inside`. */
  readonly place: 'prose' | 'opening' | 'inside';
}

export function linesOf(markdown: string): Line[] {
  let closing: RegExp | undefined;
  return markdown.split(/(?<=\n)/).map((text) => {
    if (closing) {
      if (closing.test(text)) closing = undefined;
      return { text, place: 'inside' };
    }
    closing = closingOf(text);
    return { text, place: closing ? 'opening' : 'prose' };
  });
}

/** What ends the block that the line opens, if it opens one. */
function closingOf(line: string): RegExp | undefined {
  const [, indent = '', mark] = OPENING.exec(line) ?? [];
  if (mark === undefined) return undefined;
  if (mark === '$$') return /\$\$\s*$/;
  if (mark === '\\[') return /\\\]\s*$/;
  return new RegExp(`^ {0,${indent.length + 3}}${mark}+\\s*$`);
}
