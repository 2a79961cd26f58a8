/**
 * Markdown drops a backslash before punctuation, which ruins `C:\Users\me\.config` and `^\d+\.\d+$`.
 * A backslash that the writer meant gets a stand-in character, which the parser leaves alone.
 */

/** Unicode sets this one aside for a program's own use. */
const KEPT = '\uFDD0';

/** No escape looks like these: a backslash before a letter, the root of a Windows path, the marks of a pattern. */
const PATH_OR_PATTERN =
  /(?<!\\)(?:\\\\)*\\[\p{L}\p{N}]|(?:\b[A-Za-z]:|%|^[.~]{1,2})\\(?!\\)|^\^|\.[*+]|\[\^|[^\\]\$$/u;

/** Where a writer has a reason to escape. The rest, such as `\.` and `\(`, would mean nothing without the backslash. */
const MARKS = /[\\`*_~[\]<>|#$&!]/;
const ESCAPED_LIST_MARKER = /^(?:\d+\\[.)]|\\[-+=]+)$/;

const BEFORE_PUNCTUATION = /\\(?:\*\*(?![\\*])|[!-/:-@[-`{-~]|$)/g;

export function keepingBackslashes(markdown: string): string {
  let isAfterPath = false;
  return markdown.replaceAll(KEPT, '\uFFFD').replace(/\S+/g, (word) => {
    const hasBackslash = word.includes('\\');
    const isLiteral = hasBackslash && (isAfterPath || word === '\\' || PATH_OR_PATTERN.test(word));
    // A folder's name may hold a space.
    isAfterPath = hasBackslash && /[A-Za-z]:\\[^\\]/.test(word) && /\w/.test(word.slice(-1));
    if (!hasBackslash || ESCAPED_LIST_MARKER.test(word)) return word;
    return word.replace(BEFORE_PUNCTUATION, (escape) => {
      const next = escape.slice(1);
      if (!isLiteral && (next === '' || MARKS.test(next))) return escape;
      // The end of a line or of a bold path must still be seen. Any other mark stays escaped.
      return KEPT + (next.length === 1 ? escape : next);
    });
  });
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
