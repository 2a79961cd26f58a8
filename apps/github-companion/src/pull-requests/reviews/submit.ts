/** Publishes a review with all its comments in one request. */
import type { Clients } from '../../api/clients.ts';
import { hasStatus, Refusal } from '../../api/errors.ts';
import { confirmed, once } from '../../api/once.ts';
import type { Schemas } from '../../api/schemas.ts';
import { allPages } from '../../results/all-pages.ts';
import { addressOf, type PullAddress } from '../address.ts';
import { asSent, misplaced, type LineComment } from './line-comments.ts';

const EVENTS = {
  COMMENT: 'COMMENTED',
  APPROVE: 'APPROVED',
  REQUEST_CHANGES: 'CHANGES_REQUESTED',
} as const;

export interface ReviewDraft {
  readonly event: keyof typeof EVENTS;
  readonly body: string;
  readonly comments: readonly LineComment[];
  readonly sha: string;
}

export async function submitReview(
  draft: ReviewDraft,
  address: PullAddress,
  github: Clients,
): Promise<{ recovered: boolean }> {
  const { event, body, comments, sha: commit_id } = draft;
  const route = '/repos/{owner}/{repo}/pulls/{pull_number}/reviews';
  const review = {
    ...addressOf(address),
    event,
    commit_id,
    comments: comments.map(asSent),
    ...(body && { body }),
  };
  try {
    return await once<Schemas['pull-request-review']>({
      send: async () => confirmed((await github.rest(`POST ${route}`, review)).data, 'state'),
      async find(isNew) {
        const [{ data: me, headers }, { rows }] = await Promise.all([
          github.rest('GET /user'),
          allPages(
            (paging) => github.rest(`GET ${route}`, { ...addressOf(address), ...paging }),
            (data) => data,
          ),
        ]);
        // Many reviews have no text, so only the author tells this one from another's.
        return rows.findLast(
          (made) =>
            made.user?.login === me.login &&
            made.state === EVENTS[event] &&
            made.body.trim() === body.trim() &&
            isNew(made.submitted_at, headers),
        );
      },
      howToCheck:
        'Look for it with github_get_pull_request, in the reviews and the threads, before you try again.',
    });
  } catch (error) {
    if (!hasStatus(error, 422)) throw error;
    if (error.message.includes('your own pull request'))
      throw new Refusal(
        422,
        'GitHub lets nobody approve or request changes on their own pull request. Use event COMMENT.',
      );
    throw (await misplaced(comments, address, github)) ?? error;
  }
}
