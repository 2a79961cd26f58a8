/** The pieces of a tool's text. */

type Part = string | false | null | undefined;

/** Leaves out the parts that are absent or empty. */
export function joined(separator: string, ...parts: readonly Part[]): string {
  return parts.filter(Boolean).join(separator);
}

export function lines(...parts: readonly Part[]): string {
  return joined('\n', ...parts);
}

export function listed(label: string, items: readonly string[] = []): string | undefined {
  return items.length > 0 ? `${label}: ${items.join(', ')}` : undefined;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Marks other people's text and changes none of it. The tag is one that the text does not close. */
export function untrusted(text: string): string {
  const lowered = text.toLowerCase();
  let tag = 'untrusted';
  for (let count = 2; lowered.includes(`</${tag}`); count += 1) tag = `untrusted-${count}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}
