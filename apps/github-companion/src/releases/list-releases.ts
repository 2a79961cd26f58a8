/** The tool that lists releases. */
import { restPage } from '../results/paging.ts';
import { joined } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { summarise } from './release.ts';

export const listReleases = listTool({
  name: 'github_list_releases',
  description: 'List releases, newest first.',
  fields: repositoryFields,
  subject: (args) => `releases of ${fullName(args)}`,

  async fetch(repository, paging, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/releases', { ...repository, ...paging });
    const hasNone = data.length === 0 && paging.page === 1;
    return {
      ...restPage(headers, data.map(summarise)),
      notes: [hasNone && 'Some projects only tag their versions: see github_list_tags.'],
    };
  },

  line: ({ tag, kind, published, name }) =>
    joined(' ', tag, kind !== 'release' && `(${kind})`, published, name),
});
