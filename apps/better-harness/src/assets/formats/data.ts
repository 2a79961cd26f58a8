/** Parses structured text with its format's library. Those of TOML and YAML load only once such a file exists. */
import type { Unreadable } from '../files/read-text.ts';
import * as json from './json.ts';

export type Parsed = { readonly value: unknown } | Unreadable;

const FORMATS = {
  json: () => Promise.resolve(json),
  toml: () => import('./toml.ts'),
  yaml: () => import('./yaml.ts'),
};

export async function parseData(text: string, format: keyof typeof FORMATS): Promise<Parsed> {
  const { parse } = await FORMATS[format]();
  try {
    return parse(text);
  } catch {
    // Nesting deep enough to exhaust the stack, or aliases that multiply without end.
    return { problem: 'syntax' };
  }
}

export function formatOf(path: string): keyof typeof FORMATS {
  if (path.endsWith('.toml')) return 'toml';
  return /\.ya?ml$/.test(path) ? 'yaml' : 'json';
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
