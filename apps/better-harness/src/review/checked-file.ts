/** What the schemas of saved reviews and findings share. */
import * as z from 'zod';
import { ScopeError } from '../scope/scope-error.ts';

/** Escaping a text for a page takes many times its size. */
const MAX_TEXT_LENGTH = 100_000;

export const boundedText = z.string().max(MAX_TEXT_LENGTH);

const line = z.int().nonnegative();
export const savedPointer = z.union([
  z.object({ platform: boundedText, session: boundedText.nullable(), line }),
  z.object({ path: boundedText, line: line.nullable() }),
]);

/** Otherwise zod lists every fault, and a long list of bad entries takes gigabytes. */
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** The fault names a field and never its value, which may be private. */
export function checked<Value>(
  schema: z.ZodType<Value>,
  json: unknown,
  refusal: (fault: string) => string,
): Value {
  const { data, error } = schema.safeParse(json, FIRST_FAULT);
  if (error === undefined) return data;
  const faults = error.issues
    .slice(0, 1)
    .map(({ path, message }) => `${path.join('.') || 'the top level'}: ${message}`);
  throw new ScopeError(refusal(faults.join()));
}
