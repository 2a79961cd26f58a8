/** The tool that finds code, with the text around each match. */
import type { Schemas } from '../api/schemas.ts';
import { clipped, firstLine, lines } from '../results/text.ts';
import { listTool } from '../tools/list-tool.ts';
import { narrowed } from './narrow.ts';
import { queryField } from './query.ts';
import { matching, searchPage } from './search-page.ts';

type Item = Schemas['code-search-result-item'];
type TextMatch = Schemas['search-result-text-matches'][number];

const MAX_SNIPPETS = 2;
const SNIPPET_CHARS = 300;
const LIMITS =
  'That does not prove it is absent: this search covers only indexed default branches and files under 384 KB, may skip forks, and takes plain words, not regular expressions or symbol:. Try fewer words, or read the file tree.';

export const searchCode = listTool({
  name: 'github_search_code',
  description:
    'Search code on GitHub default branches, with snippets, e.g. `word repo:o/r path:src`. No regex.',
  fields: { query: queryField },
  needsToken: true,
  advice:
    'It needs one plain word, and allows 10 searches a minute. `language:`, `filename:` and `extension:` work.',
  subject: ({ query }) => matching('files', query),

  async fetch({ query }, paging, github) {
    const page = await searchPage<Item>(
      {
        of: 'code',
        query: narrowed(query, github.allowlist, 'standard'),
        options: { headers: { accept: 'application/vnd.github.text-match+json' } },
        repositoryOf: (item) => item.repository.full_name,
      },
      paging,
      github,
    );
    const rows = page.rows.map(({ repository, path, text_matches = [] }) => ({
      repository: repository.full_name,
      path,
      snippets: text_matches
        .filter(({ property }) => property === 'content')
        .slice(0, MAX_SNIPPETS)
        .map(snippetOf),
    }));
    return { ...page, rows, notes: [...(page.notes ?? []), page.total === 0 && LIMITS] };
  },

  // The bar keeps a line of code from passing for another result.
  line: ({ repository, path, snippets }) =>
    lines(
      `${repository} ${firstLine(path, 300)}`,
      snippets.map((snippet) => snippet.replace(/^/gm, '|')).join('\n…\n'),
    ),
});

/** A long fragment, as of a minified file, is cut around its first match. */
function snippetOf({ fragment = '', matches }: TextMatch): string {
  const text = fragment.replace(/\r\n/g, '\n').replace(/^\n+/, '').trimEnd();
  const start = text.length > SNIPPET_CHARS ? text.indexOf(matches?.[0]?.text ?? '') - SNIPPET_CHARS / 3 : 0;
  return clipped(start > 0 ? `…${text.slice(start).replace(/^\p{Surrogate}/u, '')}` : text, SNIPPET_CHARS);
}
