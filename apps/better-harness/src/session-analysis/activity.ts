/** How often each tool, check, skill, subagent and hook ran, and how it went. */
import type { Outcome, Step, ToolStep } from '../transcripts/summary.ts';
import { ByName } from './by-name.ts';

const GROUP_OF = {
  tool: 'tools',
  skill: 'skills',
  subagent: 'subagents',
  hook: 'hooks',
  permission: 'permissions',
  compaction: 'compactions',
  plan: 'plans',
  unguarded: 'unguarded',
} as const satisfies Record<Exclude<Step['kind'], 'prompt'>, string>;

const GROUPS = ['checks', ...Object.values(GROUP_OF)] as const;

type Group = (typeof GROUPS)[number];

/** The four outcomes add up to `count`. */
type Outcomes = Record<Outcome | 'count', number>;

export type ActivityRow = Readonly<{ name: string | null } & Outcomes>;

/** Most frequent first. */
export type Activity = Readonly<Record<Group, readonly ActivityRow[]>>;

export class ActivityTally {
  readonly #groups = perGroup(
    () => new ByName<Outcomes>(() => ({ count: 0, ok: 0, failed: 0, denied: 0, unknown: 0 })),
  );

  add(step: Step): void {
    if (step.kind === 'prompt') return;
    this.#count(GROUP_OF[step.kind], step.name, step.outcome);
    if (step.kind === 'tool' && step.check) this.#count('checks', step.check.kind, checkOutcome(step));
  }

  result(): Activity {
    return perGroup((group) =>
      this.#groups[group].ranked(({ count }) => count).map(([name, outcomes]) => ({ name, ...outcomes })),
    );
  }

  #count(group: Group, name: string | null, outcome: Outcome): void {
    const outcomes = this.#groups[group].get(name);
    outcomes.count += 1;
    outcomes[outcome] += 1;
  }
}

/** A check passes or fails by its own exit code. One sent to the background or through a pipe does neither. */
export function checkOutcome({ outcome, exitCode, check }: ToolStep): Outcome {
  if (outcome === 'denied') return outcome;
  return exitCode === null || check?.masked ? 'unknown' : outcome;
}

function perGroup<Value>(valueFor: (group: Group) => Value): Record<Group, Value> {
  return Object.fromEntries(GROUPS.map((group) => [group, valueFor(group)])) as Record<Group, Value>;
}
