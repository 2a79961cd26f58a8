/** A GitHub Copilot subscription as a model provider. This file only wires the features to the host. */
import { EventEmitter } from 'node:events';
import type { Context } from '@deepseek-ai/cordis';
import { registerProvider } from '@dsh-tack/host';
import { HttpClient } from '@dsh-tack/http';
import { openSettings } from '@dsh-tack/settings';
import { CopilotApi } from './access/copilot-api.ts';
import { Accounts } from './accounts/accounts.ts';
import { GitHubTokens } from './accounts/github-tokens.ts';
import { serveAccounts } from './accounts/routes.ts';
import { SessionClaims } from './accounts/session-claims.ts';
import { startContinuation } from './continuation/index.ts';
import { startCredits } from './credits/index.ts';
import { startDiagnostics } from './diagnostics/index.ts';
import { startDoctor } from './doctor/index.ts';
import { startModels } from './models/index.ts';
import { startNotices } from './notices/index.ts';
import { startSearch } from './search/index.ts';
import { settingsDefinition } from './settings.ts';
import type { Activity } from './turns/activity.ts';
import { serveEvidence } from './turns/evidence.ts';
import { copilotProvider } from './turns/provider.ts';
import { Turns } from './turns/turns.ts';

export { RowConfig as Config } from '@dsh-tack/host';
export { PLUGIN as name } from './contract.ts';

export const inject = ['llm', 'credentials'];

export async function apply(ctx: Context, config: unknown): Promise<void> {
  const settings = openSettings(ctx, settingsDefinition, config);
  const http = new HttpClient({ proxyUrl: () => settings.get().proxyUrl });
  ctx.effect(() => () => http.close());
  const tokens = new GitHubTokens(ctx, http);
  const api = new CopilotApi(http, tokens);
  const activity: Activity = new EventEmitter();
  const core = { settings, http, tokens, api, activity, accounts: new Accounts(ctx, settings) };

  const models = startModels(ctx, core);
  const credits = startCredits(ctx, core);
  const continuation = startContinuation(ctx, core);
  const claims = new SessionClaims(ctx, core.accounts);
  const turns = new Turns(ctx, settings, claims);
  serveAccounts(ctx, { ...core, claims, turns, catalog: models.catalog });
  serveEvidence(ctx);
  startNotices(ctx, core, continuation.policies);
  startDoctor(ctx, { ...core, catalog: models.catalog });
  startSearch(ctx, { ...core, turns, credits, catalog: models.catalog });
  startDiagnostics(ctx, core);

  models.catalog.onChange = await registerProvider(
    ctx,
    copilotProvider(ctx, { ...core, turns, models, credits, continuation }),
  );
  settings.watch(models.catalog.onChange);
}
