/** What the page shows of the accounts. It asks no outside service. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-workspace';
import { describeSecret } from '@dsh-tack/credentials';
import { problemOf } from '../access/failures.ts';
import type { Core } from '../core.ts';
import { defaultIdIn, type Account } from './account.ts';
import type { AccountSummary, Status } from './contract.ts';

export async function statusOf(ctx: Context, core: Core): Promise<Omit<Status, 'signIn'>> {
  const summaryOf = async (account: Account): Promise<AccountSummary> => {
    const { id, name, addresses, clientId = null, credentialRef } = account;
    const denial = core.api.latestDenial(account);
    return {
      id,
      name,
      domain: addresses.domain,
      clientId,
      credentialRef: clientId === null ? credentialRef : null,
      signedOut: !(await describeSecret(ctx, credentialRef)).configured,
      problem: denial ? problemOf(denial) : null,
    };
  };

  const settings = core.settings.get();
  const accounts = await Promise.all(core.accounts.all().map(summaryOf));
  return {
    accounts,
    account: accounts.find(({ id }) => id === defaultIdIn(settings)) ?? null,
    bindings: settings.workspaceAccounts,
    workspaces: (ctx.get('workspaceRegistry')?.list() ?? []).map(({ path }) => path),
  };
}
