/** A GitHub Copilot subscription as a model provider. This file only wires the features to the host. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { createLog, onCredentialChange, registerProvider, serveRoutes, service } from '@dsh-tack/host';
import { HttpClient } from '@dsh-tack/http';
import { openSettings } from '@dsh-tack/settings';
import { CopilotApi } from './access/copilot-api.ts';
import type { Account } from './accounts/account.ts';
import { Accounts } from './accounts/accounts.ts';
import { GitHubTokens } from './accounts/github-tokens.ts';
import { readProfile, type Profile } from './accounts/profile.ts';
import { contract } from './contract.ts';
import { Ledger } from './credits/ledger.ts';
import { Catalog } from './models/catalog.ts';
import { pageHandlers } from './routes.ts';
import { settingsDefinition } from './settings.ts';
import { SignIn } from './sign-in/sign-in.ts';
import { Chat } from './turns/chat.ts';
import { copilotProvider } from './turns/provider.ts';

export { RowConfig as Config } from '@dsh-tack/host';

export const name = 'github-copilot';
export const inject = ['llm', 'credentials'];

export async function apply(ctx: Context, config: unknown): Promise<void> {
  const settings = openSettings(ctx, settingsDefinition, config);
  const http = new HttpClient({ proxyUrl: () => settings.get().proxyUrl });
  const accounts = new Accounts(ctx, settings);
  const signIn = new SignIn(http, accounts);
  ctx.effect(() => () => {
    signIn.cancel();
    return http.close();
  });

  const tokens = new GitHubTokens(ctx, http);
  const api = new CopilotApi(http, tokens);
  const catalog = new Catalog(api, settings);
  const ledger = new Ledger(() => service(ctx, 'dshHomePath')(name, 'credits'), createLog(ctx));
  const chat = new Chat(ctx, { api, catalog, ledger });
  const profileOf = (account: Account): Promise<Profile> => readProfile(http, tokens, account);

  serveRoutes(ctx, name, contract, pageHandlers({ settings, accounts, signIn, api, catalog, profileOf }));
  catalog.onChange = await registerProvider(ctx, copilotProvider({ settings, accounts, catalog, chat }));
  settings.watch(catalog.onChange);
  onCredentialChange(ctx, (ref) => {
    for (const account of accounts.all()) if (account.credentialRef === ref) catalog.forget(account);
  });
}
