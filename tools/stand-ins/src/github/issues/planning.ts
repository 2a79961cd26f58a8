/** Milestones and issue types. */
import { openRepository } from '../access.ts';
import { Refused, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import type { Repository } from '../world.ts';
import { milestoneShape, typeShape } from './shapes.ts';

export const planningRoutes: Routes = {
  'GET /repos/{owner}/{repo}/milestones'(call) {
    const repository = openRepository(call, 'issues');
    const titles = call.url.searchParams.get('state') === 'closed' ? [] : (repository.seed.milestones ?? []);
    return paged(call, repository, titles, (_title, index) => milestoneShape(repository, index + 1));
  },

  'GET /repos/{owner}/{repo}/issue-types': (call) => typesOf(openRepository(call, 'metadata')),

  'GET /orgs/{org}/issue-types': ({ world, parameters }) =>
    typesOf(world.repositories.find(({ owner, seed }) => owner === parameters.org && seed.issueTypes)),
};

function typesOf(repository: Repository | undefined): Reply {
  if (repository?.seed.issueTypes === undefined) throw new Refused(404, 'Not Found');
  return { status: 200, body: repository.seed.issueTypes.map(typeShape) };
}
