/** A piece of a message, and how pieces add up. */
import type { Content } from './incoming.ts';

export type Part = Omit<Content, 'quote'>;

export function words(text: string): Part {
  return { text, attachments: [] };
}

export function unusable(what: string): Part {
  return { ...words(''), unusable: what };
}

export function combined(parts: readonly Part[], separator = '\n\n'): Part {
  return {
    text: parts.flatMap(({ text }) => (text === '' ? [] : text)).join(separator),
    attachments: parts.flatMap(({ attachments }) => attachments),
    unusable: parts.find((part) => part.unusable !== undefined)?.unusable,
  };
}

export function isEmpty({ text, attachments, unusable }: Part): boolean {
  return text === '' && attachments.length === 0 && unusable === undefined;
}

export function linesOf(...lines: (string | undefined)[]): string {
  return lines.filter(Boolean).join('\n');
}
