/** Changes notifications, one or all. Every change here is safe to repeat. */
import type { GitHub } from '../api/connector.ts';
import { hasStatus, Refusal, UnconfirmedWrite } from '../api/errors.ts';
import { confirmed } from '../api/once.ts';
import type { Repository } from '../tools/arguments.ts';
import { inboxPage, MAX_THREADS_A_PAGE, type Thread } from './inbox.ts';

export const MARKS = ['read', 'done', 'mute', 'unmute'] as const;
export type Mark = (typeof MARKS)[number];

/** Well below the 180 writes a minute that GitHub allows. */
const MAX_MARKED_A_CALL = 50;
const MAX_PAGES_SEARCHED = 20;

export interface Sweep {
  /** Absent when GitHub marks them all itself, and does not count. */
  readonly marked?: number;
  readonly state: 'finished' | 'in_background' | 'more_left';
}

export async function markThread({ thread_id: id }: Thread, mark: Mark, { rest }: GitHub): Promise<void> {
  const thread_id = Number(id);
  if (mark === 'mute' || mark === 'unmute') {
    const reply = await rest('PUT /notifications/threads/{thread_id}/subscription', {
      thread_id,
      ignored: mark === 'mute',
    });
    confirmed(reply.data, 'ignored');
    return;
  }
  const status = await statusOf(
    rest(`${mark === 'read' ? 'PATCH' : 'DELETE'} /notifications/threads/{thread_id}`, { thread_id }),
  );
  if (![204, 205, 304].includes(status)) throw new UnconfirmedWrite();
}

export async function markUnread(
  repository: Repository | undefined,
  mark: Mark,
  github: GitHub,
): Promise<Sweep> {
  const { rest, allowlist } = github;
  // GitHub has no "all done", and its "all read" knows nothing of the allowlist.
  if (mark !== 'read' || (allowlist.isSet && !repository)) return markOneByOne(repository, mark, github);
  const status = await statusOf(
    repository
      ? rest('PUT /repos/{owner}/{repo}/notifications', { ...repository })
      : rest('PUT /notifications'),
  );
  return { state: status === 202 ? 'in_background' : 'finished' };
}

async function markOneByOne(repository: Repository | undefined, mark: Mark, github: GitHub): Promise<Sweep> {
  const unread: Thread[] = [];
  let hasMore = true;
  for (let page = 1; hasMore && page <= MAX_PAGES_SEARCHED && unread.length < MAX_MARKED_A_CALL; page += 1) {
    const { rows, next } = await inboxPage(repository, { page, per_page: MAX_THREADS_A_PAGE }, github);
    unread.push(...rows);
    hasMore = next !== undefined;
  }

  const batch = unread.slice(0, MAX_MARKED_A_CALL);
  for (const [marked, thread] of batch.entries()) {
    await markThread(thread, mark, github).catch((error: unknown) => {
      const progress = `Marked ${marked} of ${batch.length} ${mark}, and stopped at ${thread.thread_id}.`;
      if (error instanceof UnconfirmedWrite)
        throw new UnconfirmedWrite(`${progress} It is safe to call again.`);
      const message = `${progress} ${(error as Error).message}`;
      throw error instanceof Refusal
        ? new Refusal(error.status, message)
        : new Error(message, { cause: error });
    });
  }
  return { marked: batch.length, state: hasMore || unread.length > batch.length ? 'more_left' : 'finished' };
}

/** GitHub answers 304 when there was nothing to change. */
async function statusOf(sent: Promise<{ readonly status: number }>): Promise<number> {
  try {
    return (await sent).status;
  } catch (error) {
    if (hasStatus(error, 304)) return 304;
    throw error;
  }
}
