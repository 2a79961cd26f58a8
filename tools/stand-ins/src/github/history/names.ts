/** The lists of branches and of tags. */
import { openCode } from '../code/pushing.ts';
import { branchRulesOf } from '../code/state.ts';
import type { Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import type { Repository } from '../world.ts';

export const nameRoutes: Routes = {
  'GET /repos/{owner}/{repo}/branches'(call) {
    const repository = openCode(call);
    return paged(call, repository, namesIn(repository, 'heads/'), (branch) => ({
      ...branch,
      protected: branchRulesOf(repository).has(branch.name),
    }));
  },

  'GET /repos/{owner}/{repo}/tags'(call) {
    const repository = openCode(call);
    return paged(call, repository, namesIn(repository, 'tags/').reverse(), (tag) => tag);
  },
};

function namesIn({ git }: Repository, prefix: string): { name: string; commit: object }[] {
  return [...git.refs.keys()]
    .filter((ref) => ref.startsWith(prefix))
    .sort()
    .map((ref) => ({ name: ref.slice(prefix.length), commit: { sha: git.refs.get(ref) } }));
}
