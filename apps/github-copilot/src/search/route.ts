/** Decides who gets a query, and whether a failure lets the fallback have it. */
import { ModelFailure } from '@dsh-tack/host';
import { ROUTE } from '../models/picker.ts';
import type { Routing, Searcher } from './choices.ts';

const DEEPSEEK_CHAT = 'deepseek-official';

/** With its account lost or its cap reached, a session must not go on at another company's expense or view. */
const FINAL_CODES = new Set([
  'AUTH',
  'MISSING_CREDENTIAL',
  'INVALID_CREDENTIAL',
  'COPILOT_ACCOUNT_CONFLICT',
  'UNTRUSTED_HOST',
  'CREDIT_CAP',
]);

export interface RoutePolicy extends Routing {
  readonly enabled: boolean;
  readonly providers: readonly string[];
}

/** `chat` is the provider of the calling session's model. The result is empty if only Copilot is chosen, and barred. */
export function searchersFor(policy: RoutePolicy, chat: string | undefined): Searcher[] {
  const { searchProvider, searchFallback } = policy;
  const isAllowed = (choice: Searcher | 'none'): choice is Searcher =>
    choice === 'deepseek' || (choice === 'copilot' && whyCopilotIsBarred(policy, chat) === undefined);
  const ownSearch = chat === ROUTE ? 'copilot' : chat === DEEPSEEK_CHAT ? 'deepseek' : 'none';
  const primary = searchProvider === 'auto' ? ownSearch : searchProvider;
  const searchers = [...new Set(([primary, searchFallback] as const).filter(isAllowed))];
  // Where Auto has nothing to follow, search stays what it is without the plugin.
  return searchers.length === 0 && searchProvider === 'auto' ? ['deepseek'] : searchers;
}

export function whyCopilotIsBarred(policy: RoutePolicy, chat: string | undefined): string | undefined {
  const { enabled, providers } = policy;
  if (!enabled) return 'Copilot’s search is turned off. Set enabled to true, or choose another provider.';
  if (providers.length === 0 || (chat !== undefined && providers.includes(chat))) return undefined;
  return `Copilot searches only for chats on ${providers.join(', ')}. Add ${chat ?? 'this one'} to providers, or empty that list.`;
}

export function allowsFallback(error: unknown): boolean {
  return !(error instanceof ModelFailure && FINAL_CODES.has(error.code));
}
