/** The ways in which evidence can be missing. A gap is described in our words, never in the file's. */

export const GAP_MEANINGS = {
  'unreadable-folder': 'The folder of sessions could not be listed. Check its path and permissions.',
  'unreadable-file': 'A transcript could not be read. Check its permissions.',
  'no-transcript': 'A session of this workspace has no transcript, or an empty one.',
  'unknown-workspace': 'A session does not say which folder it ran in, and is left out.',
  'orphaned-subagent':
    'The session that started a subagent cannot be read, so only the subagent’s work is counted.',
  'unreadable-line': 'A line is damaged or still being written, and is left out.',
  'oversized-line': 'A line is longer than 32 MiB, and is left out.',
  'newer-format': 'A transcript is in a newer format, and was read as far as it is understood.',
  'unsupported-version': 'A session is in a log version that is not supported, and is left out.',
  'archived-history': 'The earlier part of a session is in an archive file, which is not read.',
  'incomplete-usage':
    'Some token counts are not recorded, as for a run that is still open, was killed or compacted, or crosses an end of the window.',
} as const;

export type GapCode = keyof typeof GAP_MEANINGS;

export interface Gap {
  readonly code: GapCode;
  readonly count: number;
  /** Where it first occurs, if it is at a line. */
  readonly line: number | null;
}

export function gap(code: GapCode): Gap {
  return { code, count: 1, line: null };
}

/** The gaps of one transcript: how many of each kind, and where the first is. */
export class GapTally {
  readonly #gaps = new Map<GapCode, Gap>();

  add(code: GapCode, line: number): void {
    const earlier = this.#gaps.get(code);
    this.#gaps.set(code, { code, count: (earlier?.count ?? 0) + 1, line: earlier?.line ?? line });
  }

  list(): Gap[] {
    return [...this.#gaps.values()];
  }
}
