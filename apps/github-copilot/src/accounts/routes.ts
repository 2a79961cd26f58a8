/** Answers the page's questions about accounts. */
import type { Context } from '@deepseek-ai/cordis';
import { onCredentialChange, RouteError, serveRoutes } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import type { Catalog } from '../models/catalog.ts';
import { readUser } from '../sign-in/github-user.ts';
import { SignIn } from '../sign-in/sign-in.ts';
import type { Account } from './account.ts';
import { readProfile } from './profile.ts';
import { sessionHandlers, type SessionParts } from './session-routes.ts';
import { statusOf } from './status.ts';

export function serveAccounts(ctx: Context, parts: SessionParts & { readonly catalog: Catalog }): void {
  const { settings, http, accounts, tokens, api, turns, catalog } = parts;
  const signIn = new SignIn(parts);
  ctx.effect(() => () => signIn.cancel());
  onCredentialChange(ctx, (ref) => {
    for (const account of accounts.all()) if (account.credentialRef === ref) api.forgetDenial(account);
  });

  /** For an account that GitHub could not name at its sign-in, or has renamed since. */
  const updateName = async (account: Account, login: string | undefined): Promise<void> => {
    const saved = settings.get().accounts.find(({ id }) => id === account.id);
    if (saved === undefined || (saved.user && saved.user.login === login)) return;
    const user = await readUser(http, account.addresses, await tokens.of(account));
    await settings.set(['accounts', account.id, 'user'], user);
  };

  serveRoutes(ctx, PLUGIN, async () => (await import('./contract.ts')).accountsContract, {
    ...sessionHandlers(ctx, parts),
    async status() {
      // Read first, so that a sign-in is never done before its account is listed.
      const { state } = signIn;
      return { ...(await statusOf(ctx, parts)), signIn: state };
    },
    startSignIn: ({ renews, ...app }) => signIn.start(app, renews).then(() => null),
    saveSignIn: () => signIn.save().then(() => null),
    cancelSignIn() {
      signIn.cancel();
      return null;
    },
    signOut: ({ account }) => accounts.signOut(accounts.byId(account)).then(() => null),
    async removeAccount({ account }) {
      if (await turns.anyRunsAs(account)) {
        throw new RouteError(
          'in-use',
          'A turn is running on this account. Wait for it or stop it, then try again.',
          409,
        );
      }
      await accounts.remove(accounts.byId(account));
      return null;
    },
    async makeDefault({ account }) {
      // An account that Copilot does not serve would stop every session that follows the default.
      await catalog.refresh(accounts.byId(account));
      await settings.set(['defaultAccount'], account);
      return null;
    },
    async identity({ account: id }) {
      const account = accounts.byId(id);
      const { login, plan } = await readProfile(http, tokens, account);
      // The name is only for display, and the next look at the page tries again.
      await updateName(account, login).catch(() => undefined);
      return { login: login ?? null, plan: plan ?? null };
    },
  });
}
