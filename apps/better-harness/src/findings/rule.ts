/** What a rule is: it sees each session once, keeps only counts, and measures at the end. */
import type { Inventory } from '../assets/inventory.ts';
import type { Host, Signal } from '../hosts/host.ts';
import type { ProjectProfile } from '../project/profile.ts';
import type { Place, Step } from '../transcripts/summary.ts';
import type { Dimension, Finding, Pointer, Translated } from './finding.ts';

export const MAX_POINTERS = 5;

export interface SeenSession {
  readonly host: Host;
  readonly id: string | null;
  readonly steps: readonly Step[];
}

/** The workspace, which a review of exported facts lacks. */
export interface SetUp {
  readonly inventory: Inventory | null;
  readonly project: Pick<ProjectProfile, 'checks'> | null;
}

export interface Context extends SetUp {
  /** The hosts that have sessions, and how many. */
  readonly inUse: ReadonlyMap<Host, number>;
}

export interface Measure extends Pick<Finding, 'count' | 'denominator'> {
  /** Follows the rule's id. A `family:member` that is not measured counts 0 of its family's denominator. */
  readonly key?: string;
  /** Only if the count is worth acting on. */
  readonly finding?: Pick<Finding, 'severity' | 'evidence' | 'words'> | false;
}

export interface Watch {
  readonly see?: (session: SeenSession) => void;
  /** With no denominator above 0, the rule is unobserved. */
  readonly measure: (context: Context) => Measure[];
  /** What it saw and could not judge. */
  readonly doubts?: () => Translated[];
}

export interface Rule {
  readonly id: string;
  readonly dimension: Dimension;
  readonly name: Translated;
  /** Whichever of these is missing is reported as unobserved. */
  readonly needs: readonly (Signal | 'sessions' | 'workspace')[];
  readonly watch: () => Watch;
}

/** How often something happened, of how many chances, and where it first did. */
export class Hits {
  count = 0;
  denominator = 0;
  readonly evidence: Pointer[] = [];

  add({ host, id }: SeenSession, { line, subagent = '' }: Place): void {
    this.count += 1;
    if (this.evidence.length === MAX_POINTERS) return;
    this.evidence.push({ platform: host.id, session: subagent === '' ? id : subagent, line });
  }

  get rate(): number {
    return this.count / this.denominator;
  }

  /** `describe` is called only from `threshold` hits on. */
  measure(threshold: number, describe: () => Pick<Finding, 'severity' | 'words'>): Measure {
    const { count, denominator, evidence } = this;
    return { count, denominator, finding: count >= threshold && { ...describe(), evidence } };
  }
}

export const records = (host: Host, signal: Signal): boolean => host.signals.includes(signal);
