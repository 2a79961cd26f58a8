/** Carries out an update, leaving out what holds already, and checks each reply for what GitHub dropped. */
import type { GitHub } from '../api/connector.ts';
import { once } from '../api/once.ts';
import { makeInTurn, type Account, type Step } from '../api/steps.ts';
import type { Change, Issue } from './changes.ts';
import { commentOnce } from './comment-once.ts';
import { fetchIssue } from './fetch-issue.ts';
import type { Plan } from './plan-update.ts';
import { requestsOf, type UpdateRequest } from './update-requests.ts';

export interface Outcome extends Account {
  readonly issue: Issue;
  /** These needed no change. */
  readonly already: readonly string[];
}

export async function applyUpdate(plan: Plan, github: GitHub): Promise<Outcome> {
  const { address, comment } = plan;
  let { issue } = plan;
  const stepOf = ({ changes, send }: UpdateRequest): Step => ({
    parts: namesOf(changes),
    async make() {
      const { made, recovered } = await once({
        send,
        async find() {
          const now = await fetchIssue(address, github);
          return changes.every((change) => change.holds(now)) ? now : undefined;
        },
        howToCheck: 'Read the issue before you try again.',
      });
      issue = { ...issue, ...made };
      return { recovered, dropped: changes.filter((change) => !change.holds(issue)) };
    },
  });

  const requests = requestsOf(plan, github);
  const already = requests.flatMap(({ changes }) => changes).filter((change) => change.holds(plan.issue));
  const steps = requests
    .map(({ changes, send }) => ({ changes: changes.filter((change) => !already.includes(change)), send }))
    .filter(({ changes }) => changes.length > 0)
    .map(stepOf);
  // It comes last, so that it never announces a change that was refused.
  if (comment) steps.push({ parts: ['post the comment'], make: () => commentOnce(address, comment, github) });
  const account = await makeInTurn(steps);
  return { ...account, issue, already: namesOf(already) };
}

function namesOf(changes: readonly Change[]): string[] {
  return changes.map(({ what }) => what);
}
