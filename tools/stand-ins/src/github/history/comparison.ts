/** Two commits of one network, compared from where they part. */
import { openCode } from '../code/pushing.ts';
import { rootOf } from '../discovery/forks.ts';
import { visibleRepositories } from '../discovery/shapes.ts';
import { Refused, type Call, type Routes } from '../exchange.ts';
import type { Commit } from '../git/objects.ts';
import { paged } from '../paging.ts';
import { commitsOf, filesOf } from '../pulls/comparison.ts';
import type { Repository } from '../world.ts';
import { commitAt } from './commits.ts';
import { commitShape } from './shapes.ts';

const MAX_FILES = 300;
const MAX_UNPAGED_COMMITS = 250;

export const comparisonRoutes: Routes = {
  'GET /repos/{owner}/{repo}/compare/{basehead}'(call) {
    const repository = openCode(call);
    const names = call.parameters.basehead?.split('...') ?? [];
    const [base, head] = names.map((name) => sideOf(call, repository, name));
    if (!base || !head) throw new Refused(404, 'Not Found');
    const ancestor = repository.git.objects.mergeBase(base, head);
    if (!ancestor) throw new Refused(404, `No common ancestor between ${names.join(' and ')}.`);

    const compared = { repository, tips: { base: base.sha, head: head.sha } };
    const commits = commitsOf(compared);
    const [ahead_by, behind_by] = [
      commits.length,
      commitsOf({ repository, tips: { base: head.sha, head: base.sha } }).length,
    ];
    const shape = (commit: Commit): object => commitShape(call, commit);
    const query = call.url.searchParams;
    const page =
      query.has('page') || query.has('per_page')
        ? paged(call, repository, commits, shape)
        : { status: 200, body: commits.slice(-MAX_UNPAGED_COMMITS).map(shape) };
    const body = {
      ...{ base_commit: shape(base), merge_base_commit: shape(ancestor), ahead_by, behind_by },
      status: ahead_by > 0 ? (behind_by > 0 ? 'diverged' : 'ahead') : behind_by > 0 ? 'behind' : 'identical',
      ...{ total_commits: ahead_by, commits: page.body },
      ...((query.get('page') ?? '1') === '1' && { files: filesOf(compared).slice(0, MAX_FILES) }),
    };
    return { ...page, body };
  },
};

/** `owner:branch` is in that owner's repository of the same network. */
function sideOf(call: Call, repository: Repository, name: string): Commit | undefined {
  const [ref = '', owner = repository.owner] = name.split(':').reverse();
  const holder = visibleRepositories(call).find(
    (each) => each.owner === owner && rootOf(call.world, each) === rootOf(call.world, repository),
  );
  return holder && commitAt(holder, ref);
}
