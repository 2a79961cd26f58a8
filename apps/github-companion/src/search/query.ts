/** The words of a search query, and the ways in which GitHub reads them. */
import * as z from 'zod';

/** A bracket, or a run without spaces outside its quotes. An unclosed quote runs to the end. */
const WORD = /[()]|(?:"[^"]*"?|[^\s"()])+/g;
const QUALIFIER = /^[\w-]+:[^:]/;

export const queryField = z
  .string()
  .trim()
  .min(1)
  .max(1000)
  .overwrite((query) => query.toWellFormed());

export function wordsOf(query: string): string[] {
  return query.match(WORD) ?? [];
}

/** Keeps all between the words as it is. */
export function rewritten(query: string, rewrite: (word: string) => string): string {
  return query.replace(WORD, rewrite);
}

/**
 * Issue search has a second syntax, in which AND and OR also join qualifiers.
 * It is asked for only when needed, because there `a OR b repo:x` looks for `a` everywhere, and older servers lack it.
 */
export function isAdvanced(query: string): boolean {
  const words = wordsOf(query);
  return words.some(
    (word, index) =>
      /^(?:AND|OR)$/.test(word) &&
      (words.includes('(') ||
        [words[index - 1], words[index + 1]].some((beside = '') => QUALIFIER.test(beside))),
  );
}
