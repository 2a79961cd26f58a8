/** The tool that lists what someone watches. */
import { loginField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { repositoryLine, repositoryPage } from './repository-rows.ts';

export const listWatched = listTool({
  name: 'github_list_watched',
  description: 'List the GitHub repos that you (or `user`) watch.',
  fields: { user: loginField.optional() },
  subject: ({ user }) => `repositories watched by ${user ?? 'you'}`,
  async fetch({ user }, paging, { rest, allowlist }) {
    const reply = await (user === undefined
      ? rest('GET /user/subscriptions', { ...paging })
      : rest('GET /users/{username}/subscriptions', { username: user, ...paging }));
    return repositoryPage(reply, allowlist);
  },
  line: repositoryLine,
});
