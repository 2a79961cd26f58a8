/** The requests that change a pull request. One whose reply is lost is confirmed by reading. */
import type { Clients } from '../../api/clients.ts';
import { hasStatus } from '../../api/errors.ts';
import { confirmed, once } from '../../api/once.ts';
import type { Step } from '../../api/steps.ts';
import { clipped } from '../../results/text.ts';
import { addressOf, fetchPull, type PullAddress, type AnyPull } from '../address.ts';
import { explainedBase, headOf } from '../branches.ts';
import { isAwaited, sendReviewers } from '../reviews/reviewers.ts';

export function sendOnce<Made>(
  send: () => Promise<Made>,
  holds: (now: AnyPull) => boolean,
  address: PullAddress,
  github: Clients,
): Promise<{ made: Made | AnyPull; recovered: boolean }> {
  return once<Made | AnyPull>({
    send,
    find: () => fetchPull(address, github).then((now) => (holds(now) ? now : undefined)),
    howToCheck: 'Read the pull request before you try again.',
  });
}

/** REST cannot do this. */
export function setDraft({ node_id }: AnyPull, draft: boolean, { mutate }: Clients): Promise<unknown> {
  const mutation = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
  return mutate(`mutation($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`, {
    id: node_id,
  });
}

export function askFor(names: readonly string[], address: PullAddress, github: Clients): Step {
  return {
    parts: [`ask ${names.join(', ')} for a review`],
    async make() {
      const holds = (now: AnyPull): boolean => names.every((name) => isAwaited(name, now));
      const { made, recovered } = await sendOnce(
        () => sendReviewers('POST', names, address, github),
        holds,
        address,
        github,
      );
      const dropped = names.filter((name) => !isAwaited(name, made));
      const warning = `GitHub took the request for reviews, and does not list ${clipped(dropped.join(', '), 200)} as asked. Check the spelling and their access.`;
      return { recovered, warning: dropped.length > 0 ? warning : undefined };
    },
  };
}

export function updateBranch(pull: AnyPull, address: PullAddress, github: Clients): Step {
  // This commits to the head's repository, which may be a fork, or deleted.
  github.allowlist.require((pull.head.repo as AnyPull['head']['repo'] | null)?.full_name ?? pull.head.label);
  const send = async (): Promise<unknown> => {
    const wish = { ...addressOf(address), expected_head_sha: pull.head.sha };
    return confirmed(
      (await github.rest('PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch', wish)).data,
      'message',
    );
  };
  return {
    parts: [`start merging its base into ${headOf(pull)}`],
    make: () =>
      sendOnce(send, (now) => now.head.sha !== pull.head.sha, address, github).catch((error: unknown) => {
        if (!hasStatus(error, 422) || !/no new commits/i.test(error.message)) throw error;
        return { recovered: false, warning: 'The branch has all the commits of its base already.' };
      }),
  };
}

export async function patchPull(
  fields: { title?: string; body?: string; base?: string; state?: 'open' | 'closed' },
  address: PullAddress,
  github: Clients,
): Promise<AnyPull> {
  try {
    const { data } = await github.rest('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', {
      ...addressOf(address),
      ...fields,
    });
    return confirmed(data, 'head');
  } catch (error) {
    throw await explainedBase(error, address, fields.base, github);
  }
}
