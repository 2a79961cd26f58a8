/** The tool that lists the user's forks, or those of a repository. */
import { Refusal } from '../api/errors.ts';
import { HOW_TO_SET_TOKEN } from '../api/token.ts';
import type { Page } from '../results/paging.ts';
import { joined } from '../results/text.ts';
import { listTool } from '../tools/list-tool.ts';
import { optionalRepositoryFields, repositoryIn } from './optional-repository.ts';
import { ownForks, type OwnFork } from './own-forks.ts';
import { repositoryLine, repositoryPage, type RepositoryRow } from './repository-rows.ts';

export const listForks = listTool({
  name: 'github_list_forks',
  description: "List your GitHub forks and how far behind upstream each is; with `repo`, that repo's forks.",
  fields: optionalRepositoryFields,
  advice:
    'It compares default branches. A fork that is both behind and ahead may not sync without conflicts.',
  subject: ({ owner, repo }) => (repo === undefined ? 'your forks' : `forks of ${joined('/', owner, repo)}`),

  async fetch(args, paging, github): Promise<Page<OwnFork | RepositoryRow>> {
    const repository = repositoryIn(args);
    if (repository) {
      const request = { ...repository, ...paging, sort: 'stargazers' } as const;
      return repositoryPage(await github.rest('GET /repos/{owner}/{repo}/forks', request), github.allowlist);
    }
    if (github.token === undefined)
      throw new Refusal(401, `Listing your forks needs a token. ${HOW_TO_SET_TOKEN}`);
    return ownForks(paging, github);
  },
  line: (row) => ('stars' in row ? repositoryLine(row) : ownForkLine(row)),
});

function ownForkLine({ full_name, archived, branch, parent, distance }: OwnFork): string {
  const standing = distance
    ? joined(
        ', ',
        distance.behind > 0 ? `${distance.behind} behind` : 'up to date',
        distance.ahead > 0 && `${distance.ahead} ahead`,
      )
    : 'could not be compared';
  const upstream = parent
    ? joined(':', parent.full_name, parent.branch !== branch && parent.branch)
    : 'not visible';
  return joined(
    ', ',
    `${joined(':', full_name, branch)} ${standing}`,
    `upstream ${upstream}`,
    archived && 'archived',
  );
}
