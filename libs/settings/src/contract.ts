/** How a page reads and saves one namespace, at `/api/<namespace>/settings/`. */
import * as z from 'zod';
import { takes, type Bilingual } from '@dsh-tack/host/contract';
import type { Conflict } from './edits.ts';

const MAX_EDITS = 500;
const MAX_PATH_STEPS = 8;

export interface Snapshot<Value = unknown> {
  readonly value: Value;
  /** Why the stored settings cannot be used. `value` is then the last usable one. */
  readonly problem: Bilingual | null;
  /** Keys that this version does not know, most likely misspelt. */
  readonly ignoredKeys: readonly string[];
}

/** With any conflict, nothing was saved. */
export interface SaveResult<Value = unknown> {
  readonly snapshot: Snapshot<Value>;
  readonly conflicts: readonly Conflict[];
}

const step = z.string().refine((key) => key !== '__proto__', 'Not a setting');
const edit = z.strictObject({
  path: z.array(step).min(1).max(MAX_PATH_STEPS).readonly(),
  from: z.unknown().optional(),
  to: z.unknown().optional(),
});

export const settingsContract = {
  read: takes(z.strictObject({})).gives<Snapshot>(),
  save: takes(z.strictObject({ edits: z.array(edit).max(MAX_EDITS).readonly() })).gives<SaveResult>(),
};
