/** The user's inbox. */
import { openRepository, requireUser } from '../access.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { timestamp } from '../shapes.ts';
import type { Repository } from '../world.ts';
import { repositoryShape } from './shapes.ts';
import { loadOf, threadsOf, type Thread } from './state.ts';

const MAX_PER_PAGE = 50;
const FOLDERS = { Issue: 'issues', PullRequest: 'pulls', Release: 'releases', CheckSuite: 'check-suites' };

type Entry = readonly [Thread, Repository];

export const notificationRoutes: Routes = {
  'GET /notifications': list,
  'GET /repos/{owner}/{repo}/notifications': list,
  'PUT /notifications': markAllRead,
  'PUT /repos/{owner}/{repo}/notifications': markAllRead,
  'GET /notifications/threads/{thread_id}': (call) => ({ status: 200, body: threadShape(call, named(call)) }),

  'PATCH /notifications/threads/{thread_id}'(call) {
    const [thread] = named(call);
    if (thread.state !== 'unread') return { status: 304 };
    thread.state = 'read';
    return { status: 205 };
  },

  'DELETE /notifications/threads/{thread_id}'(call) {
    named(call)[0].state = 'done';
    return { status: 204 };
  },

  'PUT /notifications/threads/{thread_id}/subscription'(call) {
    const { ignored = false } = call.body as { ignored?: boolean };
    named(call)[0].isMuted = ignored;
    return { status: 200, body: { ignored, subscribed: !ignored } };
  },
};

export function requireClassicUser(call: Call): string {
  const login = requireUser(call);
  if (call.caller?.permissions) throw new Refused(403, 'Resource not accessible by personal access token');
  const scopes = call.caller?.scopes ?? ['repo'];
  if (scopes.includes('repo') || scopes.includes('notifications')) return login;
  throw new Refused(403, "Missing the 'notifications' scope.", {
    headers: { 'x-accepted-oauth-scopes': 'notifications, repo' },
  });
}

function inbox(call: Call): Entry[] {
  const login = requireClassicUser(call);
  const repositories = call.parameters.repo ? [openRepository(call, 'metadata')] : call.world.repositories;
  return repositories.flatMap((repository) =>
    threadsOf(repository)
      .filter(({ to }) => to === login)
      .map((thread) => [thread, repository] as const),
  );
}

function named(call: Call): Entry {
  const entry = inbox(call).find(([{ id }]) => String(id) === call.parameters.thread_id);
  if (entry === undefined) throw new Refused(404, 'Not Found');
  return entry;
}

function list(call: Call): Reply {
  const url = new URL(call.url);
  const query = url.searchParams;
  query.set('per_page', String(Math.min(MAX_PER_PAGE, Number(query.get('per_page') ?? MAX_PER_PAGE))));
  const entries = inbox(call)
    .filter(([{ state }]) => state === 'unread' || query.get('all') === 'true')
    .filter(([{ reason }]) => reason !== 'subscribed' || query.get('participating') !== 'true');
  return paged({ ...call, url }, undefined, entries, (entry) => threadShape(call, entry));
}

function markAllRead(call: Call): Reply {
  const entries = inbox(call);
  if (loadOf(call.world).isSlow)
    return { status: 202, body: { message: 'They will be marked in the background.' } };
  for (const [thread] of entries) if (thread.state === 'unread') thread.state = 'read';
  return { status: 205 };
}

function threadShape(
  call: Call,
  [{ id, title, type, number = 1, reason, state, updatedAt }, repository]: Entry,
): object {
  const url = `${call.world.urls.api}/repos/${repository.fullName}/${FOLDERS[type]}/${number}`;
  return {
    ...{ id: String(id), reason, unread: state === 'unread', updated_at: timestamp(updatedAt) },
    subject: { title, type, url },
    repository: repositoryShape(call, repository),
  };
}
