/** A JSON file that the user names in a command, as editors and shells save it. */
import { readFile } from 'node:fs/promises';
import { encodingOf } from '@dsh-tack/text';
import { parseData } from '../assets/formats/data.ts';
import { absolutePath } from '../scope/paths.ts';
import { ScopeError } from '../scope/scope-error.ts';
import { fieldsOf, type Fields } from '../transcripts/fields.ts';

export async function readJsonFile(path: string, what: string): Promise<Fields> {
  const bytes = await readFile(absolutePath(path, process.cwd())).catch((error: unknown) => {
    throw cannotRead(what, path, error);
  });
  const parsed = await parseData(new TextDecoder(encodingOf(bytes)).decode(bytes), 'json');
  if ('value' in parsed) return fieldsOf(parsed.value);
  throw new ScopeError(
    `The ${what} ${path} is not JSON, from line ${parsed.line ?? 1} on. Correct it, or write it again.`,
  );
}

export function cannotRead(what: string, path: string, error: unknown): ScopeError {
  return new ScopeError(
    `Could not read the ${what} ${path} (${String(fieldsOf(error).code)}). Check its path.`,
  );
}
