/** Answers the page's questions about accounts. */
import type { Context } from '@deepseek-ai/cordis';
import { serveRoutes } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import { SignIn } from '../sign-in/sign-in.ts';
import type { Account } from './account.ts';
import { accountsContract, type AccountSummary } from './contract.ts';
import { readProfile } from './profile.ts';

export function serveAccounts(ctx: Context, { settings, http, accounts, tokens, api }: Core): void {
  const signIn = new SignIn(http, accounts);
  ctx.effect(() => () => signIn.cancel());

  const summaryOf = (account: Account): AccountSummary => {
    const denial = api.latestDenial(account);
    return {
      id: account.id,
      domain: account.addresses.domain,
      credentialRef: account.clientId === undefined ? account.credentialRef : null,
      problem: denial ? { code: denial.code, message: denial.message } : null,
    };
  };

  serveRoutes(ctx, PLUGIN, accountsContract, {
    status: () => ({ account: accounts.all().map(summaryOf)[0] ?? null, signIn: signIn.state }),
    startSignIn: (app) => signIn.start(app, settings.getOrThrow()).then(() => null),
    saveSignIn: () => signIn.save().then(() => null),
    cancelSignIn() {
      signIn.cancel();
      return null;
    },
    signOut: ({ account }) => accounts.remove(accounts.byId(account)).then(() => null),
    sessionAccount: () => ({
      account: accounts.all()[0]?.id ?? null,
      source: 'default' as const,
      problem: null,
    }),
    async identity({ account }) {
      const { login = null, plan = null } = await readProfile(http, tokens, accounts.byId(account));
      return { login, plan };
    },
  });
}
