/** The pieces of a tool's text. */
import { clipped } from '@dsh-tack/text';

export { clipped };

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

/** For a row of a list, where a line break would pass for another row. */
export function firstLine(text: string | null | undefined, length = 120): string {
  return clipped(/^\s*(.*)/.exec(text ?? '')?.[1]?.trimEnd() ?? '', length);
}

export function day(time: string | null | undefined): string | undefined {
  return time?.slice(0, 10);
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

/** Marks other people's text and changes none of it. The tag is one that the text does not close. */
export function untrusted(text: string): string {
  const lowered = text.toLowerCase();
  let tag = 'untrusted';
  for (let count = 2; lowered.includes(`</${tag}`); count += 1) tag = `untrusted-${count}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}
