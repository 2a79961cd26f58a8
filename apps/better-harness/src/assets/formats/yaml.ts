/** YAML, for front matter and DSH's patch files. */
import { parseDocument, type ScalarTag } from 'yaml';
import { lineAt } from '../files/read-text.ts';
import type { Parsed } from './data.ts';

/** DSH computes such a value at boot. It is never run here, and reads as a reference to a variable. */
const EXPRESSION: ScalarTag = { tag: 'tag:yaml.org,2002:js', resolve: () => '${expression}' };

export function parse(text: string): Parsed {
  const document = parseDocument(text, { customTags: [EXPRESSION], uniqueKeys: false, logLevel: 'silent' });
  const [error] = document.errors;
  return error === undefined
    ? { value: document.toJS() }
    : { problem: 'syntax', line: lineAt(text, error.pos[0]) };
}
