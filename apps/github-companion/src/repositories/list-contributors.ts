/** The tool that lists who has committed to a repository. */
import { restPage } from '../results/paging.ts';
import { counted, firstLine } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';

export const listContributors = listTool({
  name: 'github_list_contributors',
  description: "List a GitHub repo's contributors by commits.",
  fields: repositoryFields,
  advice: 'GitHub counts the default branch only, and its figures can be a few hours old.',
  subject: (args) => `contributors to ${fullName(args)}`,

  async fetch(args, paging, { rest }) {
    // Without `anon`, an author whose email is linked to no account is left out, however much they wrote.
    const reply = await rest('GET /repos/{owner}/{repo}/contributors', { ...args, ...paging, anon: 'true' });
    if ((reply.status as number) === 204) return { rows: [], notes: ['The repository has no commits.'] };
    const rows = reply.data.map(({ login, name, contributions }) => ({
      login,
      name,
      commits: contributions,
    }));
    return restPage(reply.headers, rows);
  },
  line: ({ login, name, commits }) =>
    `${login ?? `${firstLine(name) || 'Unnamed'} (no account)`}: ${counted(commits, 'commit')}`,
});
