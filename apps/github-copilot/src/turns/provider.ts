/** The route `copilot`: which account each of the host's questions and requests is about. */
import type { Context } from '@deepseek-ai/cordis';
import type { LlmResolvedModelInfo } from '@deepseek-ai/dsh-llm';
import type { ModelProvider } from '@dsh-tack/host';
import { untilAborted } from '@dsh-tack/http';
import { asModelFailure } from '../access/failures.ts';
import { accountsIn, defaultIdIn, type Account } from '../accounts/account.ts';
import type { Core } from '../core.ts';
import { ROUTE } from '../models/picker.ts';
import { Chat, type ChatParts } from './chat.ts';

export function copilotProvider(ctx: Context, parts: Core & ChatParts): ModelProvider {
  const { settings, turns, models } = parts;
  const chat = new Chat(ctx, parts);

  // The host's picker does not say which session it serves, so it gets the models of every account.
  const defaultFirst = (): Account[] => {
    const current = settings.getOrThrow();
    const rank = ({ id }: Account): number => (id === defaultIdIn(current) ? 0 : 1);
    return accountsIn(current).toSorted((a, b) => rank(a) - rank(b));
  };

  const describe = async (modelId: string): Promise<LlmResolvedModelInfo> => {
    const session = turns.callingSession();
    const accounts = session === undefined ? defaultFirst() : [];
    if (accounts.length === 0) return models.describe((await turns.of(session)).account, modelId);

    const failures = [];
    for (const account of accounts) {
      try {
        return await models.describe(account, modelId);
      } catch (error) {
        failures.push(error);
      }
    }
    throw failures[0];
  };

  return {
    route: ROUTE,
    name: 'GitHub Copilot',
    async listModels() {
      const offers = await Promise.allSettled(defaultFirst().map((account) => models.offer(account)));
      const offered = offers.flatMap((offer) => (offer.status === 'fulfilled' ? offer.value : []));
      if (offered.length === 0 && offers[0]?.status === 'rejected') throw offers[0].reason;
      return Array.from(Map.groupBy(offered, ({ id }) => id).values()).flatMap((same) => same.slice(0, 1));
    },
    resolveModel: (_route, modelId, signal) =>
      untilAborted(describe(modelId), signal).catch((error: unknown) =>
        Promise.reject(asModelFailure(error)),
      ),
    stream: (options) => chat.stream(options),
  };
}
