/** The tool that lists the repositories of the user, of someone else, or of an organisation. */
import { readAccount } from '../account/read-account.ts';
import type { GitHub } from '../api/connector.ts';
import { loginField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { repositoryLine, repositoryPage } from './repository-rows.ts';

export const listMyRepositories = listTool({
  name: 'github_list_my_repositories',
  description: 'List your GitHub repos, or those of `owner`, a user or organisation.',
  fields: { owner: loginField.optional() },
  advice: 'The latest push comes first. Without `owner` it includes those shared with the user.',
  subject: ({ owner }) => (owner === undefined ? 'your repositories' : `repositories of ${owner}`),

  async fetch({ owner }, paging, github) {
    const { rest, allowlist } = github;
    const order = { ...paging, sort: 'pushed' } as const;
    if (owner === undefined) return repositoryPage(await rest('GET /user/repos', order), allowlist);

    const lists = {
      own: () => rest('GET /user/repos', { ...order, affiliation: 'owner' }),
      organisation: () => rest('GET /orgs/{org}/repos', { ...order, org: owner }),
      public: () => rest('GET /users/{username}/repos', { ...order, username: owner }),
    };
    return repositoryPage(await lists[await fullestList(owner, github)](), allowlist);
  },
  line: repositoryLine,
});

/** The route that takes any name leaves out private repositories, even the caller's own. */
async function fullestList(owner: string, github: GitHub): Promise<'own' | 'organisation' | 'public'> {
  if (github.token === undefined) return 'public';
  const [{ user }, { data }] = await Promise.all([
    readAccount(github),
    github.rest('GET /users/{username}', { username: owner }),
  ]);
  if (data.type === 'Organization') return 'organisation';
  return data.login === user?.login ? 'own' : 'public';
}
