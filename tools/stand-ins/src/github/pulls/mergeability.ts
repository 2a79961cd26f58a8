/** Whether a pull request may be merged, by git and by the repository's rules. */
import { statusOf } from '../actions/rollup.ts';
import { actionsOf } from '../actions/state.ts';
import { canPush } from '../world.ts';
import { isBehind, mergedTree } from './comparison.ts';
import type { MergeMethod, Pull, ReviewSeed } from './state.ts';

export const MERGE_METHODS: readonly MergeMethod[] = ['merge', 'squash', 'rebase'];

/** GitHub starts to work it out when it is first asked about two tips, and has no answer yet. */
export function mergeStateOf(pull: Pull): string {
  const tips = `${pull.tips.base} ${pull.tips.head}`;
  const isKnown = pull.triedTips === tips && pull.issue.state === 'open';
  pull.triedTips = tips;
  if (!isKnown) return 'unknown';
  if (mergedTree(pull) === undefined) return 'dirty';
  if (pull.repository.seed.mergeRules?.upToDate && isBehind(pull)) return 'behind';
  if (brokenRule(pull) !== undefined) return 'blocked';
  return checksOf(pull).every(({ isPassed }) => isPassed) ? 'clean' : 'unstable';
}

export function brokenRule(pull: Pull): string | undefined {
  const { approvals, checks = [], isExemptRuleset } = pull.repository.seed.mergeRules ?? {};
  if (approvals && reviewDecisionOf(pull) !== 'APPROVED')
    return `At least ${approvals} approving review is required by reviewers with write access.`;
  if (isExemptRuleset) return undefined;
  const missing = checks.find(
    (name) => !checksOf(pull).some((check) => check.name === name && check.isPassed),
  );
  return missing && `Required status check "${missing}" is expected.`;
}

/** There is none unless reviews are required. */
export function reviewDecisionOf(pull: Pull): string | null {
  const { approvals } = pull.repository.seed.mergeRules ?? {};
  if (!approvals) return null;
  const states = opinionsOf(pull)
    .filter(({ author }) => canPush(pull.repository, author))
    .map(({ state }) => state);
  if (states.includes('CHANGES_REQUESTED')) return 'CHANGES_REQUESTED';
  return states.filter((state) => state === 'APPROVED').length >= approvals ? 'APPROVED' : 'REVIEW_REQUIRED';
}

/** Each reviewer's last approval or request for changes, which a later comment does not undo. */
export function opinionsOf({ reviews }: Pull): ReviewSeed[] {
  const opinions = reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
  const latest = new Map(opinions.map((review) => [review.author, review]));
  return [...latest.values()].filter(({ state }) => state !== 'DISMISSED');
}

function checksOf({ repository, tips }: Pull): { name: string; isPassed: boolean }[] {
  const { runs, checks } = actionsOf(repository);
  const isOnHead = ({ sha }: { sha: string }): boolean => sha === tips.head;
  return [...runs.filter(isOnHead).flatMap(({ jobs }) => jobs), ...checks.filter(isOnHead)].map(
    ({ name, state }) => ({ name, isPassed: statusOf(state) === 'success' }),
  );
}
