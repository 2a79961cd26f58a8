/** One repository, and the lists of them. */
import { openRepository, requireUser } from '../access.ts';
import type { Call, Reply, Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush, type Repository } from '../world.ts';
import { namedOrganisation } from './organisations.ts';
import { fullRepositoryShape, repositoryShape, visibleRepositories } from './shapes.ts';
import { namedLogin } from './users.ts';

export const repositoryRoutes: Routes = {
  'GET /repos/{owner}/{repo}': (call) => ({
    status: 200,
    body: fullRepositoryShape(call, openRepository(call, 'metadata')),
  }),

  'GET /repos/{owner}/{repo}/forks'(call) {
    const { fullName } = openRepository(call, 'metadata');
    return repositoryList(call, ({ parent }) => parent === fullName);
  },

  'GET /user/repos'(call) {
    const login = requireUser(call);
    const isOwnOnly = call.url.searchParams.get('affiliation') === 'owner';
    return repositoryList(call, (each) => (isOwnOnly ? each.owner === login : canPush(each, login)));
  },

  'GET /users/{username}/repos'(call) {
    const login = namedLogin(call);
    return repositoryList(call, (each) => each.owner === login && !each.private);
  },

  'GET /orgs/{org}/repos'(call) {
    namedOrganisation(call);
    const login = namedLogin(call);
    return repositoryList(call, ({ owner }) => owner === login);
  },
};

export function repositoryList(call: Call, belongs: (repository: Repository) => boolean): Reply {
  return paged(call, undefined, visibleRepositories(call).filter(belongs), (each) =>
    repositoryShape(call, each),
  );
}
