/** The evidence bundle: a frozen context, the three lanes, and what the rules conclude from them. */
import type { Inventory } from '../assets/inventory.ts';
import type { Language, RuleResult } from '../findings/finding.ts';
import type { ProjectProfile } from '../project/profile.ts';
import type { Review } from '../review/review.ts';
import { findingsJsonOf } from './findings-json.ts';
import type { Placement } from './topology.ts';

export interface BundleContext extends Placement {
  readonly workspace: string;
  readonly cwd: string;
  readonly provider: string;
  readonly language: Language;
  readonly depth: string;
  /** The most pointers that a finding shows. */
  readonly evidenceLimit: number;
  readonly authority: { readonly includeUserHome: boolean; readonly includeMemories: boolean };
}

interface Lane {
  readonly status: 'available' | 'partial' | 'skipped';
  readonly data: unknown;
}

export interface Bundle {
  readonly kind: 'better-harness.evidence-bundle';
  readonly schemaVersion: 3;
  readonly status: 'complete' | 'partial';
  readonly context: BundleContext & { readonly window: Pick<Review['scope'], 'since' | 'until'> };
  readonly lanes: Readonly<Record<'sessionEvidence' | 'projectHarness' | 'agentCustomize', Lane>>;
  readonly lead: Lane;
  readonly diagnostics: Readonly<Record<string, readonly string[]>>;
}

export function bundleOf(review: Review, context: BundleContext): Bundle {
  const { language, evidenceLimit } = context;
  const lanes = {
    sessionEvidence: sessionLane(review.sessions),
    projectHarness: projectLane(review.project),
    agentCustomize: assetLane(review.inventory),
  };
  const partialLanes = Object.entries(lanes).flatMap(([name, { status }]) =>
    status === 'partial' ? [name] : [],
  );
  const findings = review.findings.map((finding) => ({
    ...finding,
    evidence: finding.evidence.slice(0, evidenceLimit),
  }));
  return {
    kind: 'better-harness.evidence-bundle',
    schemaVersion: 3,
    status: partialLanes.length === 0 ? 'complete' : 'partial',
    context: { ...context, window: { since: review.scope.since, until: review.scope.until } },
    lanes,
    lead: {
      status: 'available',
      data: {
        ...findingsJsonOf({ ...review, findings }, language),
        rules: review.rules.map((rule) => ruleIn(rule, language)),
      },
    },
    diagnostics: {
      requiredLanes: Object.keys(lanes),
      incompleteLanes: partialLanes,
      partialLanes,
      unavailableLanes: [],
    },
  };
}

function sessionLane(sessions: Review['sessions']): Lane {
  if ('skipped' in sessions) return { status: 'skipped', data: sessions };
  const { totals, coverage } = sessions;
  return {
    status: coverage.status === 'complete' ? 'available' : 'partial',
    data: {
      scope: { eligibleSessions: totals.sessions, selectedSessions: totals.sessions, sampled: false },
      warningCodes: coverage.gaps.map(({ code }) => code),
      ...sessions,
    },
  };
}

/** Outside a repository there is no history to miss. The commits themselves would swamp a reader's context. */
function projectLane(project: ProjectProfile | null): Lane {
  if (project === null) return { status: 'skipped', data: null };
  const { history, ...projectProfile } = project;
  if ('unavailable' in history) {
    const status = history.unavailable === 'no-repository' ? 'available' : 'partial';
    return { status, data: { projectProfile, historyProfile: history, diffImpact: null } };
  }
  const { commitCount, churn, diff } = history;
  return {
    status: 'available',
    data: { projectProfile, historyProfile: { commitCount, churn }, diffImpact: diff },
  };
}

function assetLane(inventory: Inventory | null): Lane {
  if (inventory === null) return { status: 'skipped', data: null };
  const { issues, ...listed } = inventory;
  return {
    status: issues.some(({ rule }) => rule === 'unreadable-asset') ? 'partial' : 'available',
    data: {
      envelopes: {
        inventory: { status: 'available', data: listed },
        lint: { status: 'available', data: { issues } },
      },
    },
  };
}

function ruleIn({ rule, dimension, name, state, unobserved }: RuleResult, language: Language): object {
  return {
    rule,
    dimension,
    name: name[language],
    state,
    unobserved: unobserved.map((reason) => reason[language]),
  };
}
