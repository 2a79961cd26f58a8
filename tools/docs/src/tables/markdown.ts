/** Tables as Markdown, and their place in a page. */

export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heads, heads.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(asCell).join(' | ')} |`)
    .join('\n');
}

export const code = (text: string): string => `\`${text}\``;

/** A bar ends a cell even in code, where a backslash before anything else would show. */
function asCell(text: string): string {
  return text
    .replace(/\s*\n\s*/g, ' ')
    .replace(/(`[^`]*`)|[<*~]/g, (mark, span: string | undefined) => span ?? `\\${mark}`)
    .replaceAll('|', '\\|');
}

/** Replaces what stands between each pair of markers, and keeps the prose around them. */
export function withTables(page: string, tables: Readonly<Record<string, string>>): string {
  return Object.entries(tables).reduce((text, [name, content]) => {
    const [start, end] = [`<!-- generated: ${name} -->`, `<!-- end: ${name} -->`];
    const [from, to] = [text.indexOf(start), text.indexOf(end)];
    if (from < 0 || to < from)
      throw new Error(`A marker is missing. Put ${start} and then ${end} in the page.`);
    const body = `<!-- prettier-ignore-start -->\n${content}\n<!-- prettier-ignore-end -->`;
    return `${text.slice(0, from)}${start}\n\n${body}\n\n${text.slice(to)}`;
  }, page);
}
