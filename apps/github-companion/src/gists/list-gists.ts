/** The tool that lists gists. */
import { Refusal } from '../api/errors.ts';
import { HOW_TO_SET_TOKEN } from '../api/token.ts';
import { restPage } from '../results/paging.ts';
import { day, firstLine, joined } from '../results/text.ts';
import { loginField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';

export const listGists = listTool({
  name: 'github_list_gists',
  description: "List your gists, or a user's public ones.",
  fields: { user: loginField.optional() },
  switch: 'enableGistTools',
  isUnbounded: true,
  subject: ({ user }) => (user === undefined ? 'your gists' : `public gists of ${user}`),

  async fetch({ user }, { page, per_page }, { rest, token }) {
    // Asked anonymously, GitHub would answer with everybody's.
    if (user === undefined && token === undefined)
      throw new Refusal(401, `Without user, this needs a token. ${HOW_TO_SET_TOKEN}`);
    const { data, headers } = await (user === undefined
      ? rest('GET /gists', { page, per_page })
      : rest('GET /users/{username}/gists', { username: user, page, per_page }));
    const rows = data.map((gist) => ({
      ...{ id: gist.id, public: gist.public, description: gist.description, updated_at: gist.updated_at },
      files: Object.keys(gist.files),
    }));
    return restPage(headers, rows);
  },

  line: (gist) =>
    joined(
      ' ',
      gist.id,
      gist.public ? 'public' : 'secret',
      day(gist.updated_at),
      `[${firstLine(gist.files.join(', '))}]`,
      firstLine(gist.description),
    ),
});
