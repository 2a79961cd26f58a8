/** Keeps Discord from reading text as marks. Its Markdown is its own: line by line, and with no escapes in code. */

/** Shows as nothing, and keeps two marks from being read as one. */
export const BREAK = '\u200b';

/** Discord would take a backslash for part of the address, so an address gets angle brackets instead. */
const ADDRESS = /https?:\/\/(?:[^\s()<>`"*|\\\u3000-\u303f\uff00-\uffef]|\([\w%.,-]*\))+(?<![.,:;!?'\]])/u;

const MARK = new RegExp(
  [
    /[\\*_~|`[]/,
    /<(?=[@#:/]|\w+:)/, // a mention, an emoji or a time
    /:(?=[\w+-]*[a-z][\w+-]*:|(?:[+-]1|100|1234):)/, // the name of an emoji
    /[#>-](?<=^\s*.)/, // a heading, a quote or a list
    /\.(?<=^\s*\d+\.)(?=\s|$)/, // Discord would number the list anew
  ]
    .map(({ source }) => source)
    .join('|'),
);

const SPECIAL = new RegExp(`(${ADDRESS.source})|${MARK.source}`, 'gu');

/** Takes one line, or part of one. */
export function escaped(text: string): string {
  return text.replace(SPECIAL, (found, address?: string) => (address ? `<${address}>` : `\\${found}`));
}

export function inlineCode(code: string): string {
  return code.includes('`') ? `\`\` ${code.replace(/`(?=`)/g, `\`${BREAK}`)} \`\`` : `\`${code}\``;
}

export function codeBlock(code: string, language = ''): string {
  const name = /^[\w+#.-]{1,20}$/.test(language) ? language : '';
  return `\`\`\`${name}\n${code.replace(/``(?=`)/g, `\`\`${BREAK}`)}\n\`\`\``;
}
