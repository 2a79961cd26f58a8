/**
 * Markdown drops a backslash before punctuation, which ruins `C:\Users\me\.config` and `^\d+\.\d+$`.
 * A backslash that the writer meant gets a stand-in character, which the parser leaves alone.
 */
import type { StateInline } from 'markdown-it';

/** Unicode sets this one aside for a program's own use. */
const KEPT = '\uFDD0';

/** A word with one of these is a path or a pattern, and none of its backslashes is an escape. */
const SIGNS = [
  /(?<!\\)(?:\\\\)*\\[\p{L}\p{N}.@/?{]/u, // a backslash that escapes nothing
  /(?:\b[A-Za-z]:|%|^[.~]{1,2}|\\\\[\w.-]+)\\(?!\\)/, // the root of a Windows path
  /^\^|\.[*+](?!\*)|\[\^|[^\\]\$$/, // the marks of a regular expression
];

/** Where a writer has a reason to escape. The rest, such as `\.` and `\(`, would mean nothing without the backslash. */
const MARKS = /[\\`*_~[\]<>#$&!]/;
const ESCAPED_LIST_MARKER = /^(?:\**\d+\\[.)]|\\[-+=]+)$/;

const BEFORE_PUNCTUATION = /\\(?:\*\*(?![\\*])|[!-/:-@[-`{-~]|$)/g;

export function keepingBackslashes(markdown: string): string {
  let isAfterPath = false;
  return markdown.replaceAll(KEPT, '\uFFFD').replace(/\S+/g, (word) => {
    const hasBackslash = word.includes('\\');
    const isLiteral = hasBackslash && (isAfterPath || word === '\\' || SIGNS.some((sign) => sign.test(word)));
    // A folder's name may hold a space.
    isAfterPath = hasBackslash && /[A-Za-z]:\\[^\\]/.test(word) && /\w/.test(word.slice(-1));
    if (!hasBackslash || ESCAPED_LIST_MARKER.test(word)) return word;
    return word.replace(BEFORE_PUNCTUATION, (escape) => {
      const next = escape.slice(1);
      if (next === '|') return escape;
      if (!isLiteral && (next === '' || MARKS.test(next))) return escape;
      // The end of a line or of a bold path must still be seen. Any other mark stays escaped.
      return KEPT + (next.length === 1 ? escape : next);
    });
  });
}

/** An inline rule. Only a table needs `\|`, and it has taken its own by now, so any that is left was meant. */
export function keepEscapedPipe(state: StateInline, isLookingAhead: boolean): boolean {
  if (!state.src.startsWith('\\|', state.pos)) return false;
  if (!isLookingAhead) state.pending += '\\|';
  state.pos += 2;
  return true;
}

/** For text whose escapes the parser has read. */
export function restoredInText(text: string): string {
  return text.replaceAll(KEPT, '\\');
}

/** For code, where the parser reads no escapes. */
export function restoredInCode(code: string): string {
  return code.replaceAll(`${KEPT}\\`, '\\').replaceAll(KEPT, '\\');
}

/** A web address has no backslashes, so each was an escape. */
export function restoredInAddress(address: string): string {
  return /^https?:/i.test(address) ? address.replaceAll(KEPT, '') : restoredInText(address);
}
