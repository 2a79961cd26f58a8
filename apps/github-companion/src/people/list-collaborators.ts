/** The tool that lists who has access to a repository. */
import { restPage } from '../results/paging.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';

export const listCollaborators = listTool({
  name: 'github_list_collaborators',
  description: 'List who has which role in a GitHub repo.',
  fields: repositoryFields,
  switch: 'enablePeopleTools',
  needsToken: true,
  advice: 'It needs push access, and includes those who have access through a team.',
  subject: (args) => `collaborators of ${fullName(args)}`,

  async fetch(args, paging, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/collaborators', { ...args, ...paging });
    return restPage(
      headers,
      data.map(({ login, role_name }) => ({ login, role: role_name })),
    );
  },
  line: ({ login, role }) => `${login}: ${role}`,
});
