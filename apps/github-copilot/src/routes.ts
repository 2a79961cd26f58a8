/** Answers the settings page. */
import type { Handlers } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type { CopilotApi } from './access/copilot-api.ts';
import type { Account } from './accounts/account.ts';
import type { Accounts } from './accounts/accounts.ts';
import type { Profile } from './accounts/profile.ts';
import type { AccountSummary, contract } from './contract.ts';
import type { Catalog } from './models/catalog.ts';
import { promptLimitOf } from './models/model.ts';
import type { CopilotSettings } from './settings.ts';
import type { SignIn } from './sign-in/sign-in.ts';

interface PageParts {
  readonly settings: Settings<CopilotSettings>;
  readonly accounts: Accounts;
  readonly signIn: SignIn;
  readonly api: CopilotApi;
  readonly catalog: Catalog;
  readonly profileOf: (account: Account) => Promise<Profile>;
}

export function pageHandlers(parts: PageParts): Handlers<typeof contract> {
  const { settings, accounts, signIn, api, catalog, profileOf } = parts;

  const summaryOf = (account: Account): AccountSummary => {
    const denial = api.latestDenial(account);
    return {
      id: account.id,
      domain: account.addresses.domain,
      credentialRef: account.clientId === undefined ? account.credentialRef : null,
      problem: denial ? { code: denial.code, message: denial.message } : null,
    };
  };

  return {
    status: () => ({ account: accounts.all().map(summaryOf)[0] ?? null, signIn: signIn.state }),
    startSignIn: (app) => signIn.start(app, settings.getOrThrow()).then(() => null),
    saveSignIn: () => signIn.save().then(() => null),
    cancelSignIn() {
      signIn.cancel();
      return null;
    },
    signOut: ({ account }) => accounts.remove(accounts.byId(account)).then(() => null),
    async identity({ account }) {
      const { login = null, plan = null } = await profileOf(accounts.byId(account));
      return { login, plan };
    },
    async models({ account }) {
      const models = await catalog.list(accounts.byId(account));
      return models.map((model) => ({
        id: model.id,
        name: model.name,
        promptTokens: promptLimitOf(model, settings.get().longContext) ?? null,
        hidden: model.hidden ?? null,
        unverified: model.unverified,
      }));
    },
    refreshModels: ({ account }) => catalog.refresh(accounts.byId(account)).then(() => null),
  };
}
