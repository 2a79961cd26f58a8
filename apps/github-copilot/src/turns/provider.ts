/** The route `copilot`: which account and model each of the host's questions and requests is about. */
import type { ModelProvider } from '@dsh-tack/host';
import { untilAborted } from '@dsh-tack/http';
import type { Settings } from '@dsh-tack/settings';
import { asModelFailure } from '../access/failures.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Catalog } from '../models/catalog.ts';
import { describeModel, describeOffer, ROUTE } from '../models/picker.ts';
import type { CopilotSettings } from '../settings.ts';
import type { Admission, Chat } from './chat.ts';

interface ProviderParts {
  readonly settings: Settings<CopilotSettings>;
  readonly accounts: Accounts;
  readonly catalog: Catalog;
  readonly chat: Chat;
}

export function copilotProvider({ settings, accounts, catalog, chat }: ProviderParts): ModelProvider {
  const admit = async (modelId: string, signal: AbortSignal | undefined): Promise<Admission> => {
    try {
      const account = accounts.current();
      const model = await untilAborted(catalog.find(account, modelId), signal);
      return { account, model, settings: settings.get() };
    } catch (error) {
      throw asModelFailure(error);
    }
  };

  return {
    route: ROUTE,
    name: 'GitHub Copilot',
    async listModels() {
      const { longContext } = settings.getOrThrow();
      const [account] = accounts.all();
      return account === undefined ? [] : describeOffer(await catalog.list(account), longContext);
    },
    async resolveModel(_route, modelId, signal) {
      const admitted = await admit(modelId, signal);
      return describeModel(admitted.model, admitted.settings.longContext);
    },
    stream: (options) => chat.stream(options, () => admit(options.model, options.signal)),
  };
}
