/** Starring and watching. */
import { canSee, openRepository, requireUser } from '../access.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { requireClassicUser } from './notifications.ts';
import { repositoryList } from './repositories.ts';
import { audienceOf } from './state.ts';
import { namedLogin } from './users.ts';

export const audienceRoutes: Routes = {
  'GET /user/starred': (call) => followed(call, 'stargazers', requireUser(call)),
  'GET /users/{username}/starred': (call) => followed(call, 'stargazers', namedLogin(call)),
  'GET /user/subscriptions': (call) => followed(call, 'watchers', requireUser(call)),
  'GET /users/{username}/subscriptions': (call) => followed(call, 'watchers', namedLogin(call)),
  'PUT /user/starred/{owner}/{repo}': (call) => star(call, 'add'),
  'DELETE /user/starred/{owner}/{repo}': (call) => star(call, 'delete'),

  'PUT /repos/{owner}/{repo}/subscription'(call) {
    const { subscribed = false, ignored = false } = call.body as Record<string, boolean | undefined>;
    subscribe(call, subscribed, ignored);
    return { status: 200, body: { subscribed, ignored } };
  },

  'DELETE /repos/{owner}/{repo}/subscription'(call) {
    subscribe(call, false, false);
    return { status: 204 };
  },
};

function followed(call: Call, as: 'stargazers' | 'watchers', login: string): Reply {
  return repositoryList(call, (repository) => audienceOf(repository)[as].has(login));
}

function star(call: Call, change: 'add' | 'delete'): Reply {
  const { world, caller, parameters } = call;
  const login = requireUser(call);
  const repository = world.repository([parameters.owner, parameters.repo].join('/'));
  if (repository === undefined || !canSee(repository, caller)) throw new Refused(404, 'Not Found');
  if (caller?.permissions && caller.permissions.starring !== 'write') {
    const headers = { 'x-accepted-github-permissions': 'starring=write,metadata=read' };
    throw new Refused(403, 'Resource not accessible by personal access token', { headers });
  }
  audienceOf(repository).stargazers[change](login);
  return { status: 204 };
}

function subscribe(call: Call, isWatching: boolean, isIgnoring: boolean): void {
  const login = requireClassicUser(call);
  const { watchers, ignorers } = audienceOf(openRepository(call, 'metadata'));
  watchers[isWatching ? 'add' : 'delete'](login);
  ignorers[isIgnoring ? 'add' : 'delete'](login);
}
