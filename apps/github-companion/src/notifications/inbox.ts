/** Reads the user's notifications, within the allowlist. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { restPage, type Page, type Paging } from '../results/paging.ts';
import { firstLine } from '../results/text.ts';
import type { Repository } from '../tools/arguments.ts';

export const MAX_THREADS_A_PAGE = 50;

export interface Thread {
  readonly thread_id: string;
  readonly repository: string;
  /** Of an issue, a pull request or a discussion. */
  readonly number: number | undefined;
  readonly type: string;
  readonly title: string;
  readonly reason: string;
  readonly unread: boolean;
  readonly updated_at: string;
}

export async function inboxPage(
  repository: Repository | undefined,
  filter: Paging & { readonly all?: boolean; readonly participating?: boolean },
  { rest, allowlist }: GitHub,
): Promise<Page<Thread>> {
  const request = { ...filter, per_page: Math.min(filter.per_page, MAX_THREADS_A_PAGE) };
  const { data, headers } = await (repository
    ? rest('GET /repos/{owner}/{repo}/notifications', { ...repository, ...request })
    : rest('GET /notifications', request));
  const { rows, note } = allowlist.sift(data.map(threadOf), (thread) => thread.repository);
  return { ...restPage(headers, rows), notes: [note] };
}

export async function readThread(id: string, { rest, allowlist }: GitHub): Promise<Thread> {
  const { data } = await rest('GET /notifications/threads/{thread_id}', { thread_id: Number(id) }).catch(
    (error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
      throw new Refusal(
        404,
        `There is no notification ${id}. Give the id that github_list_notifications shows, not an issue's number.`,
      );
    },
  );
  const thread = threadOf(fromGitHub(data, 'subject'));
  // The refusal must not give away the name.
  if (!allowlist.allows(thread.repository)) allowlist.require("That notification's repository");
  return thread;
}

export function placeOf({ repository, number }: Thread): string {
  return number === undefined ? repository : `${repository}#${number}`;
}

function threadOf({ id, repository, subject, reason, unread, updated_at }: Schemas['thread']): Thread {
  // The address is null for a check suite, though the description does not say so. A release's ends in an id.
  const number = /\/(?:issues|pulls|discussions)\/(\d+)$/.exec(subject.url)?.[1];
  return {
    thread_id: id,
    repository: repository.full_name,
    number: number === undefined ? undefined : Number(number),
    type: subject.type,
    title: firstLine(subject.title),
    reason,
    unread,
    updated_at,
  };
}
