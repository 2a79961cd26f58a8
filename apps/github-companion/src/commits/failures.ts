/** Says what a write that failed means for the commit, and what to do about it. */
import { safeMessage } from '@dsh-tack/credentials';
import { hasStatus, Refusal, UnconfirmedWrite } from '../api/errors.ts';
import { fullName } from '../tools/arguments.ts';
import { NOTHING_COMMITTED, refused, type Push, type Wish } from './push.ts';

/** The repository has just been read, so a 404 to a write is about permission. */
export function withFix(error: unknown, push: Push, wishes: readonly Wish[]): unknown {
  if (hasStatus(error, 404)) {
    const hasWorkflow = wishes.some(({ path }) => path.startsWith('.github/workflows/'));
    const fix = hasWorkflow
      ? 'Workflow files need push access and the workflow permission.'
      : 'Without push access, commit to a fork.';
    return refused(`The token may not write this to ${fullName(push)}. ${fix}`, 403);
  }
  if (
    error instanceof Refusal &&
    error.code === undefined &&
    /rule violations|protected branch|through a pull request/i.test(error.message)
  ) {
    const said = error.message
      .replace(/\s*Correct the arguments\.$/, '')
      .replace(/\s+/g, ' ')
      .replace(/(?:\. ?)+$/, '');
    return refused(
      `${said}. If the rule is for ${push.branch} alone, commit to a new branch and open a pull request.`,
      error.status,
    );
  }
  return error;
}

/** For the one push that is not atomic: that which starts an empty repository. */
export function halfDone(error: unknown, path: string, sha: string): Error {
  const done = `${path} was committed as ${sha}, to start the empty repository`;
  const next = 'Repeating the call adds only what is missing.';
  if (error instanceof UnconfirmedWrite) return new UnconfirmedWrite(`${done}. ${next}`);
  const cause = safeMessage(error).replace(`${NOTHING_COMMITTED} `, '');
  const status = error instanceof Refusal ? error.status : 502;
  return new Refusal(status, `${done}, but the rest was not: ${cause} ${next}`, { code: 'partly_committed' });
}
