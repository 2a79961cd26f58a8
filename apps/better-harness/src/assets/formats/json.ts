/** JSON as editors allow it: with comments and trailing commas. */
import { createScanner, parse as parseJson, type ParseError } from 'jsonc-parser';
import { lineAt } from '../files/read-text.ts';
import type { Parsed } from './data.ts';

/** Values, names and punctuation. Each may become an object or an error, of many times its size. */
const MAX_TOKENS = 2_000_000;

export function parse(text: string): Parsed {
  if (text.length > MAX_TOKENS && isOutsized(text)) return { problem: 'too-large' };
  const errors: ParseError[] = [];
  const value: unknown = parseJson(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return errors[0] === undefined ? { value } : { problem: 'syntax', line: lineAt(text, errors[0].offset) };
}

function isOutsized(text: string): boolean {
  const scanner = createScanner(text, true);
  for (let tokens = 0; tokens < MAX_TOKENS && scanner.getPosition() < text.length; tokens += 1)
    scanner.scan();
  return scanner.getPosition() < text.length;
}
