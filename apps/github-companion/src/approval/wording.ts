/** Keeps the text inside a prompt from hiding, or from passing for the prompt's own words. */
import type { Edit } from '../edits/exact-edits.ts';
import { firstLine } from '../results/text.ts';

/** All that draws nothing or turns text around, apart from white space and what joins an emoji. */
const UNSEEN = /(?![\t\n\r]|(?<=\p{Emoji})\uFE0F|(?<=\p{Emoji}\uFE0F?)\u200D)[\p{Cc}\p{DI}]/gu;

interface NewText {
  readonly content?: string | undefined;
  readonly edits?: readonly Edit[] | undefined;
}

export function spelledOut(prompt: string): string {
  return prompt.replace(UNSEEN, (character) => {
    const digits = character.codePointAt(0)?.toString(16) ?? '';
    return `<U+${digits.toUpperCase().padStart(4, '0')}>`;
  });
}

/** The start of somebody else's text, in quotes that it cannot close. */
export function cited(text: string | null | undefined, length = 60): string {
  return `“${firstLine(text, length).replace(/[“”‟〝〞ˮ❝❞]/g, '"')}”`;
}

/** All that a call writes into one file, whole, since the page's prompt shows no arguments. */
export function describeText(name: string, { content, edits = [] }: NewText): string {
  return content === undefined
    ? edits.map((edit) => `In ${name}, replace “${edit.old}” with “${edit.new}”`).join('. ')
    : `Text of ${name}: “${content}”`;
}
