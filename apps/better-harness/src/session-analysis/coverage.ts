/** What a scan read and what it could not. */
import type { Translated } from '../findings/finding.ts';
import { GAP_MEANINGS, type Gap, type GapCode } from '../transcripts/gaps.ts';

const MAX_EXAMPLES = 3;

export interface Coverage {
  readonly status: 'complete' | 'partial';
  /** Every session found is in one of these four, unless a selection passed it over. */
  readonly sessions: Readonly<Record<Fate, number>>;
  /** Sessions in scope that were passed over. Only a scan that is asked to select has it. */
  readonly notSelected?: number;
  readonly gaps: readonly GapTally[];
  /** Events of a type that this version does not know. They are skipped. */
  readonly unknownEvents: number;
  readonly blindSpots: readonly string[];
  /** Given only when nothing is counted, so that a report with figures names no folder. */
  readonly searched: { readonly workspace: string; readonly folders: readonly SearchedFolder[] } | null;
}

export type Fate = 'counted' | 'otherWorkspace' | 'outsideWindow' | 'skipped';

export interface SearchedFolder {
  readonly platform: string;
  readonly path: string;
  readonly exists: boolean;
}

interface GapTally {
  readonly code: GapCode;
  readonly meaning: string;
  count: number;
  readonly examples: { readonly session: string; readonly line: number | null }[];
}

export class CoverageTally {
  readonly sessions: Record<Fate, number> = { counted: 0, otherWorkspace: 0, outsideWindow: 0, skipped: 0 };
  readonly folders: SearchedFolder[] = [];
  unknownEvents = 0;
  notSelected = 0;
  /** Orphaned subagents give figures without giving a session. */
  hasFigures = false;
  readonly #gaps = new Map<GapCode, GapTally>();

  addGaps(session: string | null, gaps: readonly Gap[]): void {
    for (const { code, count, line } of gaps) {
      const tally = this.#gaps.get(code) ?? { code, meaning: GAP_MEANINGS[code], count: 0, examples: [] };
      tally.count += count;
      if (session !== null && tally.examples.length < MAX_EXAMPLES) tally.examples.push({ session, line });
      this.#gaps.set(code, tally);
    }
  }

  result(workspace: string, blindSpots: readonly Translated[]): Coverage {
    return {
      status: this.#gaps.size + this.notSelected === 0 ? 'complete' : 'partial',
      sessions: this.sessions,
      ...(this.notSelected > 0 && { notSelected: this.notSelected }),
      gaps: [...this.#gaps.values()],
      unknownEvents: this.unknownEvents,
      blindSpots: blindSpots.map(({ en }) => en),
      searched: this.hasFigures ? null : { workspace, folders: this.folders },
    };
  }
}
