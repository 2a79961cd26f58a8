/** The YAML block at the top of a Markdown file, as people really write it. */
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { parseData } from './data.ts';

export interface FrontMatter {
  /** `loose` is not YAML, but reads as meant once its values are quoted. Only some hosts do that. */
  readonly state: 'valid' | 'loose' | 'invalid' | 'absent';
  readonly fields: Fields;
}

const BLOCK = /^\s*---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const PLAIN_VALUE = /^([\w-]+):[ \t]*([^\s|>].*)$/gm;

/** The body keeps its line numbers. */
export function splitFrontMatter(text: string): { yaml: string | undefined; body: string } {
  const [block = '', yaml] = BLOCK.exec(text) ?? [];
  return { yaml, body: block.replace(/[^\n]+/g, '') + text.slice(block.length) };
}

export async function parseFrontMatter(yaml: string | undefined): Promise<FrontMatter> {
  if (yaml === undefined) return { state: 'absent', fields: {} };
  const quoted = yaml.replace(PLAIN_VALUE, (_line, key: string, value: string) => {
    return `${key}: ${JSON.stringify(value.trim().replace(/^(["'])(.*)\1$/, '$2'))}`;
  });
  for (const [state, text] of [
    ['valid', yaml],
    ['loose', quoted],
  ] as const) {
    const parsed = await parseData(text, 'yaml');
    if ('value' in parsed && typeof parsed.value === 'object' && !Array.isArray(parsed.value)) {
      return { state, fields: fieldsOf(parsed.value) };
    }
  }
  return { state: 'invalid', fields: {} };
}
