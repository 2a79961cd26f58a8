/** A commit as it is asked for, planned and reported. */
import { Refusal } from '../api/errors.ts';
import type { Repository } from '../tools/arguments.ts';
import type { FileEntry } from './fields.ts';

export interface Branch extends Repository {
  readonly branch: string;
}

export interface Push extends Branch {
  readonly message: string;
  /** `sha` is the blob that the caller expects to replace. */
  readonly files: readonly (FileEntry & { readonly sha?: string | undefined })[];
  readonly expected_head?: string | undefined;
  readonly allow_shrink?: boolean | undefined;
}

/** What is wanted of one path. With no bytes, edits or deletion, only its mode changes. */
export type Wish = Omit<Push['files'][number], 'content'> & { readonly bytes?: Buffer };

export interface Change {
  readonly path: string;
  readonly action: 'add' | 'replace' | 'edit' | 'chmod' | 'delete';
  readonly executable: boolean;
  readonly wasExecutable: boolean;
  /** Of the new blob. `null` deletes. */
  readonly sha: string | null;
  /** Absent when GitHub needs none. */
  readonly bytes?: Buffer;
  readonly from?: string | undefined;
  readonly oldSha?: string | undefined;
  readonly oldSize?: number | undefined;
  /** Of an edit. */
  readonly original?: Buffer;
}

/** Something in a workspace folder that is not committed. */
export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

export const NOTHING_COMMITTED = 'Nothing was committed.';

export function refused(message: string, status = 422): Refusal {
  return new Refusal(status, `${NOTHING_COMMITTED} ${message}`, { code: 'commit_refused' });
}
