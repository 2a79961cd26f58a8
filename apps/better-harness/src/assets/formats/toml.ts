/** TOML, in which Codex keeps its settings and agents. */
import { parse as parseToml, TomlError } from 'smol-toml';
import type { Parsed } from './data.ts';

export function parse(text: string): Parsed {
  try {
    return { value: parseToml(text, { integersAsBigInt: 'asNeeded' }) };
  } catch (error) {
    return { problem: 'syntax', line: error instanceof TomlError ? error.line : undefined };
  }
}
