/** Gives a query to the primary provider, and after a failure to the one fallback. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-tools';
import type { WebSearchRequest, WebSearchResult } from '@deepseek-ai/dsh-web';
import { safeMessage } from '@dsh-tack/credentials';
import { currentModel, deepSeekSearch, eventsOf } from '@dsh-tack/host';
import { SEARCHER_NAMES, type Searcher } from './choices.ts';
import { CopilotSearch, type SearchParts } from './copilot-search.ts';
import { allowsFallback, searchersFor, whyCopilotIsBarred } from './route.ts';

/** Of the time that the host gives its tool. Its end counts as a cancel, after which no fallback may run. */
const PRIMARY_SHARE = 2 / 3;

export class Router {
  readonly #ctx: Context;
  readonly #settings: SearchParts['settings'];
  readonly #copilot: CopilotSearch;
  readonly #lifetime: AbortSignal;

  constructor(ctx: Context, parts: SearchParts, lifetime: AbortSignal) {
    this.#ctx = ctx;
    this.#settings = parts.settings;
    this.#copilot = new CopilotSearch(parts);
    this.#lifetime = lifetime;
  }

  async search(request: WebSearchRequest, signal: AbortSignal | undefined): Promise<WebSearchResult> {
    const settings = this.#settings.getOrThrow();
    const agent = this.#ctx.get('agents')?.currentInitiator();
    const chat = agent && currentModel(this.#ctx, eventsOf(agent.session)).provider;
    const ask = async (searcher: Searcher, until = signal): Promise<WebSearchResult> =>
      searcher === 'copilot'
        ? this.#copilot.search({ session: agent?.id, signal, until }, request.query)
        : (await deepSeekSearch(this.#ctx)).search(request, until);

    const [primary, fallback] = searchersFor(settings, chat);
    if (primary === undefined) throw new Error(whyCopilotIsBarred(settings, chat));
    const toolMs = fallback && this.#ctx.get('tools')?.get('web_search', agent)?.timeoutMs;
    const cutoff = toolMs ? AbortSignal.timeout(Math.ceil(toolMs * PRIMARY_SHARE)) : undefined;
    try {
      return await ask(primary, cutoff && AbortSignal.any(signal ? [signal, cutoff] : [cutoff]));
    } catch (cause) {
      signal?.throwIfAborted();
      this.#lifetime.throwIfAborted();
      if (fallback === undefined || !allowsFallback(cause)) throw cause;

      const error = cutoff?.aborted
        ? new Error('It took too long for the time that DSH gives a search.')
        : cause;
      const result = await ask(fallback).catch((second: unknown) => {
        signal?.throwIfAborted();
        throw new Error(`${failed(primary, error)}\n${failed(fallback, second)}`);
      });
      // In the content, since that is the part of a result that both the model and the user see.
      const notice = `${failed(primary, error)}\nThese results come from ${SEARCHER_NAMES[fallback]}, which may charge for them.`;
      return { ...result, content: result.content ? `${notice}\n\n${result.content}` : notice };
    }
  }
}

function failed(searcher: Searcher, error: unknown): string {
  return `${SEARCHER_NAMES[searcher]}’s search failed: ${safeMessage(error)}`;
}
