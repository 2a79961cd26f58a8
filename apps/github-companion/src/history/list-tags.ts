/** The tool that lists a repository's tags. */
import { fromGitHub } from '../api/errors.ts';
import { restPage } from '../results/paging.ts';
import { shortSha } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';

export const listTags = listTool({
  name: 'github_list_tags',
  description: "List a repo's tags.",
  fields: repositoryFields,
  advice: 'GitHub promises no order, so the first tag need not be the newest.',
  subject: (args) => `tags of ${fullName(args)}`,

  async fetch(args, paging, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/tags', { ...args, ...paging });
    return restPage(
      headers,
      fromGitHub(data, 'length').map(({ name, commit }) => ({ name, sha: commit.sha })),
    );
  },
  line: ({ name, sha }) => `${name} ${shortSha(sha)}`,
});
