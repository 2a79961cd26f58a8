/** JSON as editors allow it: with comments and trailing commas. */
import { parse as parseJson, type ParseError } from 'jsonc-parser';
import { lineAt } from '../files/read-text.ts';
import type { Parsed } from './data.ts';

export function parse(text: string): Parsed {
  const errors: ParseError[] = [];
  const value: unknown = parseJson(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return errors[0] === undefined ? { value } : { problem: 'syntax', line: lineAt(text, errors[0].offset) };
}
