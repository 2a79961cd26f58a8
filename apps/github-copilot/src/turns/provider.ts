/** The route `copilot`: which account each of the host's questions and requests is about. */
import type { Context } from '@deepseek-ai/cordis';
import type { ModelProvider } from '@dsh-tack/host';
import { untilAborted } from '@dsh-tack/http';
import { asModelFailure } from '../access/failures.ts';
import type { Core } from '../core.ts';
import { ROUTE } from '../models/picker.ts';
import { Chat, type ChatParts } from './chat.ts';

export function copilotProvider(ctx: Context, parts: Core & ChatParts): ModelProvider {
  const { settings, accounts, models } = parts;
  const chat = new Chat(ctx, parts);

  return {
    route: ROUTE,
    name: 'GitHub Copilot',
    async listModels() {
      settings.getOrThrow();
      const [account] = accounts.all();
      return account === undefined ? [] : models.offer(account);
    },
    async resolveModel(_route, modelId, signal) {
      try {
        return await untilAborted(models.describe(accounts.current(), modelId), signal);
      } catch (error) {
        throw asModelFailure(error);
      }
    },
    stream: (options) => chat.stream(options),
  };
}
