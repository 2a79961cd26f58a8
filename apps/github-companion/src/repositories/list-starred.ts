/** The tool that lists someone's stars. */
import * as z from 'zod';
import { loginField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { repositoryLine, repositoryPage } from './repository-rows.ts';

export const listStarred = listTool({
  name: 'github_list_starred',
  description: 'List the GitHub repos that you (or `user`) starred.',
  fields: { user: loginField.optional(), sort: z.enum(['created', 'updated']).exactOptional() },
  advice:
    'The newest star comes first. For a digest, sort by `updated` and stop at the first whose last push is before the period.',
  subject: ({ user }) => `repositories starred by ${user ?? 'you'}`,
  async fetch({ user, ...order }, paging, { rest, allowlist }) {
    if (user === undefined)
      return repositoryPage(await rest('GET /user/starred', { ...order, ...paging }), allowlist);
    const { data, headers } = await rest('GET /users/{username}/starred', {
      username: user,
      ...order,
      ...paging,
    });
    return repositoryPage(
      { headers, data: data.map((star) => ('repo' in star ? star.repo : star)) },
      allowlist,
    );
  },
  line: repositoryLine,
});
