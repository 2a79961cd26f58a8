/** A JSON file that the user names in a command, as editors and shells save it. */
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { encodingOf, MIB } from '@dsh-tack/text';
import { parseData } from '../assets/formats/data.ts';
import { absolutePath } from '../scope/paths.ts';
import { ScopeError } from '../scope/scope-error.ts';
import { fieldsOf, type Fields } from '../transcripts/fields.ts';

const MAX_MIB = 16;
/** A model's answer, saved as it came. What is kept of it keeps its line numbers. */
const CODE_FENCE = /^(\s*)```(?:json[c5]?)?(.*)```$/is;

export async function readJsonFile(path: string, what: string): Promise<Fields> {
  // A pipe tells no size, so one byte more than the limit is read.
  const file = createReadStream(absolutePath(path, process.cwd()), { end: MAX_MIB * MIB });
  const bytes = await buffer(file).catch((error: unknown) => {
    throw cannotRead(what, path, error);
  });
  if (bytes.length > MAX_MIB * MIB)
    throw new ScopeError(`The ${what} ${path} is over ${MAX_MIB} MiB. Check that it is the right file.`);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trimEnd();
  if (text === '') throw new ScopeError(`The ${what} ${path} is empty. Write it again.`);
  const parsed = await parseData(text.replace(CODE_FENCE, '$1$2'), 'json');
  if ('value' in parsed) return fieldsOf(parsed.value);
  if (parsed.problem === 'too-large')
    throw new ScopeError(`The ${what} ${path} has too many values. Check that it is the right file.`);
  // The parser names a line, unless it ran out of stack.
  if (parsed.line === undefined)
    throw new ScopeError(`The ${what} ${path} is nested too deeply. Check that it is the right file.`);
  throw new ScopeError(
    `The ${what} ${path} is not JSON, from line ${parsed.line} on. Correct it, or write it again.`,
  );
}

export function cannotRead(what: string, path: string, error: unknown): ScopeError {
  return new ScopeError(
    `Could not read the ${what} ${path} (${String(fieldsOf(error).code)}). Check its path.`,
  );
}
