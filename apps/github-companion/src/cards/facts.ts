/** What a card needs besides the result's text. It is stored in the session's log, so it is bounded. */

const MAX_CHARS = 60_000;
const MAX_FILES = 100;

/** One file's part of a unified diff: its hunks, without the file header. */
export interface Patch {
  readonly path: string;
  readonly patch: string;
}

export interface CardFacts {
  readonly patches: readonly Patch[];
  /** How many files' diffs did not fit. */
  readonly omitted: number;
}

/** A diff is kept whole or left out, so that none looks complete when it is not. */
export function cardFacts(all: readonly Patch[]): CardFacts {
  const patches: Patch[] = [];
  let room = MAX_CHARS;
  for (const { path, patch } of all) {
    const size = path.length + patch.length;
    if (size > room || patches.length === MAX_FILES) continue;
    room -= size;
    patches.push({ path, patch });
  }
  return { patches, omitted: all.length - patches.length };
}

/** A log may come from any version, or hold nothing. */
export function readFacts(stored: unknown): CardFacts {
  const { patches, omitted } = Object(stored) as Record<string, unknown>;
  return {
    patches: Array.isArray(patches) ? patches.filter(isPatch) : [],
    omitted: typeof omitted === 'number' ? omitted : 0,
  };
}

function isPatch(stored: unknown): stored is Patch {
  const { path, patch } = Object(stored) as Record<string, unknown>;
  return typeof path === 'string' && typeof patch === 'string';
}
