/** One review of one workspace, as plain JSON. Every report, in any format, is made from this alone. */
import type { Total } from '@dsh-tack/evidence';
import type { Inventory } from '../assets/inventory.ts';
import type { DimensionResult, Finding, RuleResult } from '../findings/finding.ts';
import type { ProjectProfile } from '../project/profile.ts';
import type { Activity } from '../session-analysis/activity.ts';
import type { Overview } from '../session-analysis/overview.ts';
import type { Totals } from '../session-analysis/totals.ts';

export interface Review {
  readonly kind: 'better-harness.review';
  readonly schemaVersion: 1;
  readonly generatedAt: string;
  readonly projectName: string;
  readonly scope: Overview['scope'];
  readonly sessions: SessionLane | { readonly skipped: 'by-request' };
  /** `null` in a review of exported facts, which has no workspace. */
  readonly inventory: Inventory | null;
  readonly project: ProjectProfile | null;
  /** The most useful first. */
  readonly findings: readonly Finding[];
  readonly rules: readonly RuleResult[];
  readonly dimensions: readonly DimensionResult[];
}

export interface SessionLane extends Pick<Overview, 'totals' | 'tokenEvidence' | 'coverage'> {
  readonly activity: Activity;
  /** Only hosts with sessions. */
  readonly byHost: readonly { readonly platform: string; readonly totals: Totals }[];
  /** By UTC day, oldest first. Days with nothing are left out. */
  readonly byDay: readonly Day[];
  /** US dollars, from what hosts recorded or from the user's price table. */
  readonly cost: Total;
}

export interface Day {
  readonly date: string;
  readonly platform: string;
  readonly userTurns: number;
  readonly toolCalls: number;
  readonly failedToolCalls: number | null;
  readonly outputTokens: number | null;
}
