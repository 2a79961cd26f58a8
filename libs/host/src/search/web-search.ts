/** The host's web search. Its service keeps its providers and its choice private, so both are found by their rows. */
import type { Context } from '@deepseek-ai/cordis';
import type { Entry } from '@deepseek-ai/cordis-plugin-loader';
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings';
import type { WebSearchProvider } from '@deepseek-ai/dsh-web';
import { MissingSeamError } from '../plugin/seams.ts';
import { DEEPSEEK_SEARCH_PACKAGE, WEB_PACKAGE, webRowOf, type WebRow } from './web-row.ts';

export function runningWebRow(ctx: Context): WebRow | undefined {
  const row = runningRow(ctx, WEB_PACKAGE);
  return row && webRowOf(row.options.id, row.fiber?.config);
}

/**
 * DeepSeek's provider, for one that routes: `ctx.web.search` would only call the router again.
 * The host's own plugin builds it, so its key, address and record in the session are the host's.
 */
export async function deepSeekSearch(ctx: Context): Promise<WebSearchProvider> {
  const row = runningRow(ctx, DEEPSEEK_SEARCH_PACKAGE);
  let built: WebSearchProvider | undefined;
  if (row !== undefined) {
    const { apply } = await import('@deepseek-ai/dsh-web-search-deepseek');
    const settings: { get?(namespace: SettingsNamespace): unknown } | undefined = ctx.get('settings');
    const receiver = {
      get: (name: string): unknown => ctx.get(name),
      // The running row has registered the settings already.
      inject: () => undefined,
      web: { registerSearchProvider: (provider: WebSearchProvider) => (built = provider) },
    };
    const config: unknown = settings?.get?.('web-search-deepseek' as SettingsNamespace) ?? row.fiber?.config;
    apply(receiver as unknown as Context, config ?? {});
  }
  if (built === undefined) throw new MissingSeamError('DeepSeek search');
  return built;
}

function runningRow(ctx: Context, name: string): Entry | undefined {
  return ctx
    .get('loader')
    ?.entries()
    .find(({ options, disabled }) => options.name === name && !disabled);
}
