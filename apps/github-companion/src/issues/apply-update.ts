/** Makes an update's requests in turn, and keeps account of each part however it ends. */
import { safeMessage } from '@dsh-tack/credentials';
import type { GitHub } from '../api/connector.ts';
import { Refusal, UnconfirmedWrite } from '../api/errors.ts';
import { once } from '../api/once.ts';
import { lines } from '../results/text.ts';
import type { Change, Issue } from './changes.ts';
import { commentOnce } from './comment-once.ts';
import { fetchIssue } from './fetch-issue.ts';
import { listedInBrief, warningsOf } from './outcomes.ts';
import type { Plan } from './plan-update.ts';
import { stepsOf, type Step } from './update-steps.ts';

const POST_COMMENT = 'post the comment';

export interface Outcome {
  readonly issue: Issue;
  readonly done: readonly string[];
  /** These needed no change. */
  readonly already: readonly string[];
  readonly warnings: readonly string[];
  readonly recovered: boolean;
}

/** The comment comes last, so that it never announces a change that was refused. */
export async function applyUpdate(plan: Plan, github: GitHub): Promise<Outcome> {
  const all = stepsOf(plan, github);
  const already = all.flatMap(({ changes }) => changes).filter((change) => change.holds(plan.issue));
  const steps = all
    .map((step) => ({ ...step, changes: step.changes.filter((change) => !already.includes(change)) }))
    .filter(({ changes }) => changes.length > 0);
  const waiting = [
    ...steps.map(({ changes }) => namesOf(changes)),
    ...(plan.comment ? [[POST_COMMENT]] : []),
  ];

  let { issue } = plan;
  let recovered = false;
  const done: string[] = [];
  const dropped: Change[] = [];
  try {
    for (const step of steps) {
      const reply = await stepOnce(step, plan, github);
      issue = { ...issue, ...reply.made };
      recovered ||= reply.recovered;
      done.push(...namesOf(step.changes.filter((change) => change.holds(issue))));
      dropped.push(...step.changes.filter((change) => !change.holds(issue)));
      waiting.shift();
    }
    if (plan.comment) {
      const reply = await commentOnce(plan.address, plan.comment, github);
      recovered ||= reply.recovered;
      done.push(POST_COMMENT);
    }
  } catch (error) {
    const [failed = [], ...untried] = waiting;
    throw withAccount(
      error,
      lines(
        listedInBrief(error instanceof UnconfirmedWrite ? 'Unknown' : 'Failed', failed),
        listedInBrief('Done, so do not repeat', done),
        listedInBrief('Not tried', untried.flat()),
        ...warningsOf(dropped),
      ),
    );
  }
  return { issue, done, already: namesOf(already), warnings: warningsOf(dropped), recovered };
}

function stepOnce(
  step: Step,
  { address }: Plan,
  github: GitHub,
): Promise<{ made: Partial<Issue>; recovered: boolean }> {
  return once({
    send: () => step.send(),
    async find() {
      const issue = await fetchIssue(address, github);
      return step.changes.every((change) => change.holds(issue)) ? issue : undefined;
    },
    howToCheck: 'Read the issue before you try again.',
  });
}

function namesOf(changes: readonly Change[]): string[] {
  return changes.map(({ what }) => what);
}

/** Keeps the error's kind, which decides how the failure is reported. */
export function withAccount(error: unknown, account: string): Error {
  const message = lines(safeMessage(error), account);
  const isOurs = error instanceof Refusal || error instanceof UnconfirmedWrite;
  return isOurs ? Object.assign(error, { message }) : new Error(message);
}
