/** The search providers that a user can choose between. The page imports this too. */

/** The id under which the host knows the plugin's search. */
export const SEARCH_ID = 'copilot';

export const SEARCHER_NAMES = { copilot: 'Copilot', deepseek: 'DeepSeek' } as const;
export type Searcher = keyof typeof SEARCHER_NAMES;

export const PRIMARIES = ['auto', 'copilot', 'deepseek'] as const;
export const FALLBACKS = ['none', 'copilot', 'deepseek'] as const;

export interface Routing {
  readonly searchProvider: (typeof PRIMARIES)[number];
  readonly searchFallback: (typeof FALLBACKS)[number];
}
