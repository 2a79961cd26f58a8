/** Replies to a thread, and resolves or reopens it. */
import type { Clients } from '../../api/clients.ts';
import { Refusal } from '../../api/errors.ts';
import { confirmed, once } from '../../api/once.ts';
import type { Step } from '../../api/steps.ts';
import { addressOf, pullName, type PullAddress } from '../address.ts';
import { queryThreads, type ReviewThread } from './threads.ts';

/** An id could be of any repository, so it is sought among this pull request's and never trusted. */
export async function findThread(id: string, address: PullAddress, github: Clients): Promise<ReviewThread> {
  const thread = (await queryThreads(address, 1, github)).threads.find((each) => each.id === id);
  if (thread) return thread;
  throw new Refusal(
    404,
    `${pullName(address)} has no thread ${id}. Take its id from github_get_pull_request with view="threads".`,
  );
}

/** By REST, because GraphQL would put the reply, unseen, into a review that the user has left pending. */
export function replyStep(
  { comment_id }: ReviewThread,
  body: string,
  address: PullAddress,
  { rest }: Clients,
): Step {
  const route = '/repos/{owner}/{repo}/pulls/{pull_number}/comments';
  const pull = { ...addressOf(address) };
  return {
    parts: ['reply'],
    make: () =>
      once<object>({
        send: async () =>
          confirmed(
            (await rest(`POST ${route}/{comment_id}/replies`, { ...pull, comment_id, body })).data,
            'diff_hunk',
          ),
        async find(isNew) {
          const { data, headers } = await rest(`GET ${route}`, {
            ...pull,
            sort: 'created',
            direction: 'desc',
          });
          return data.find(
            (made) =>
              Number(made.in_reply_to_id) === comment_id &&
              made.body.trim() === body.trim() &&
              isNew(made.created_at, headers),
          );
        },
        howToCheck: 'Read the thread before you try again.',
      }),
  };
}

export function resolveStep(id: string, isResolved: boolean, address: PullAddress, github: Clients): Step {
  const verb = isResolved ? 'resolve' : 'unresolve';
  return {
    parts: [`${verb} the thread`],
    make: () =>
      once<object>({
        send: () =>
          github.mutate(
            `mutation($id: ID!) { ${verb}ReviewThread(input: { threadId: $id }) { clientMutationId } }`,
            { id },
          ),
        find: () =>
          findThread(id, address, github).then((now) => (now.is_resolved === isResolved ? now : undefined)),
        howToCheck: 'Read the threads before you try again.',
      }),
  };
}
