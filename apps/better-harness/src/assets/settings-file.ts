/** Reads the part of a settings file that a place points at. */
import { fieldsOf } from '../transcripts/fields.ts';
import type { AssetFile } from './files/locate.ts';
import { lineAt, MAX_SETTINGS_BYTES, readText, type Unreadable } from './files/read-text.ts';
import { formatOf, parseData } from './formats/data.ts';

export interface Settings {
  readonly file: AssetFile;
  readonly value: unknown;
  /** The line on which an entry's name first stands. */
  readonly lineOf: (name: string) => number | null;
}

type Whole = { readonly text: string; readonly value: unknown } | Unreadable;

/** One file often holds hooks, servers and plugins, and is parsed once. */
export class SettingsReader {
  readonly #files = new Map<string, Whole>();

  async read(file: AssetFile): Promise<Settings | Unreadable> {
    const whole = this.#files.get(file.real) ?? (await readWhole(file.location));
    this.#files.set(file.real, whole);
    if ('problem' in whole) return whole;
    const { text } = whole;
    const lineOf = (name: string): number | null => {
      const section = file.keys.reduce((from, key) => Math.max(from, text.indexOf(key, from)), 0);
      for (const spelling of [`"${name}"`, `.${name}]`, `serverName: ${name}`, `\n${name} =`]) {
        const offset = text.indexOf(spelling, section);
        if (offset !== -1) return lineAt(text, offset + 1);
      }
      return null;
    };
    return { file, value: file.keys.reduce((value, key) => fieldsOf(value)[key], whole.value), lineOf };
  }
}

async function readWhole(path: string): Promise<Whole> {
  const read = readText(path, MAX_SETTINGS_BYTES);
  if ('problem' in read) return read;
  const parsed = await parseData(read.text, formatOf(path));
  return 'problem' in parsed ? parsed : { text: read.text, value: parsed.value };
}
