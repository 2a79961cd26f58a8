/** Turns the items of a reply into the host's search result. */
import type { WebSearchResult, WebSearchSource } from '@deepseek-ai/dsh-web';
import { isSearch, type Item } from './reply.ts';

/** The hosted tool's citation marks, in private-use characters. They name results that only it has seen. */
const CITATION_MARK = /\uE200[^\uE200\uE201]*\uE201/g;

export interface ResultPolicy {
  readonly includeSources: boolean;
  readonly stripServerTools: boolean;
}

export function resultOf(items: readonly Item[], policy: ResultPolicy): WebSearchResult {
  const parts = items.filter(({ type }) => type === 'message').flatMap(({ content }) => content);
  const actions = items.filter(isSearch).flatMap(({ action }) => action ?? []);
  const steps = actions.flatMap(({ query, queries, url }) => [
    ...[...new Set([query ?? [], queries].flat())].map((words) => `Searched: ${words}`),
    ...(url === undefined ? [] : [`Opened: ${url}`]),
  ]);
  const answer = parts.map(({ text }) => text.replace(CITATION_MARK, '').trim());
  const content = [policy.stripServerTools ? '' : steps.join('\n'), ...answer].filter(Boolean).join('\n\n');

  // Cited pages come first, since the host keeps only the first few.
  const pages = [
    ...parts.flatMap(({ annotations }) => annotations),
    ...actions.flatMap(({ sources }) => sources),
  ];
  return {
    ...(content && { content }),
    sources: policy.includeSources ? sourcesOf(pages) : [],
    truncated: false,
  };
}

function sourcesOf(pages: readonly { url: string; title?: string | undefined }[]): WebSearchSource[] {
  const sources = new Map<string, WebSearchSource>();
  for (const page of pages) {
    const parsed = URL.parse(page.url);
    if (parsed?.protocol !== 'https:' && parsed?.protocol !== 'http:') continue;
    // Citations carry this tag and the list of pages read does not, so one page would count as two.
    const url = parsed.href.replace(/[?&]utm_source=openai(?=#|$)/, '');
    const title = page.title?.replace(/\s+/g, ' ').trim();
    if (sources.get(url)?.title === undefined) sources.set(url, { url, ...(title && { title }) });
  }
  return [...sources.values()];
}
