/** The row that chooses the host's search provider, whether it is running or only read from a profile. */

export const WEB_PACKAGE = '@deepseek-ai/dsh-web';
export const DEEPSEEK_SEARCH_PACKAGE = '@deepseek-ai/dsh-web-search-deepseek';

export interface WebRow {
  /** With none, the host takes the only provider that is available. */
  readonly searchProvider: string | undefined;
  /** The lines of a `cordis.patch.yml` that choose a provider. */
  patchFor(provider: string): string;
}

export function webRowOf(id: string, config: unknown): WebRow {
  const { searchProvider, ...others } = (config ?? {}) as { readonly searchProvider?: string };
  // A patch replaces a row's whole config, so it has to repeat the rest.
  const kept = Object.entries(others).map(([key, value]) => `    ${key}: ${JSON.stringify(value)}\n`);
  return {
    searchProvider: searchProvider ?? process.env.DSH_WEB_SEARCH_PROVIDER,
    patchFor: (provider) => `- id: ${id}\n  config:\n    searchProvider: ${provider}\n${kept.join('')}`,
  };
}
