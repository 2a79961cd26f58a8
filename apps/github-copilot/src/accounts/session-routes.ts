/** Lets the page read and change which account a session or a folder uses. */
import { stat } from 'node:fs/promises';
import type { Context } from '@deepseek-ai/cordis';
import { lineageOf, RouteError, type Handlers } from '@dsh-tack/host';
import { problemOf } from '../access/failures.ts';
import type { Core } from '../core.ts';
import type { Turns } from '../turns/turns.ts';
import type { accountsContract, AccountSource, SessionAccount } from './contract.ts';
import { decideAccount, sourceOf, type Claims } from './decision.ts';
import type { SessionClaims } from './session-claims.ts';
import { fullPathOf, realPathOf } from './workspaces.ts';

export interface SessionParts extends Core {
  readonly claims: SessionClaims;
  readonly turns: Turns;
}

type Operation = 'sessionAccount' | 'chooseAccount' | 'bindFolder' | 'unbindFolder';

export function sessionHandlers(
  ctx: Context,
  { settings, accounts, claims, turns }: SessionParts,
): Pick<Handlers<typeof accountsContract>, Operation> {
  const nextTurnOf = async (session: string): Promise<SessionAccount> => {
    const { parentId } = lineageOf(ctx, session);
    // A choice that cannot be read is still the session's own, and choosing again replaces it.
    let source: AccountSource = parentId === undefined ? 'session' : 'parent';
    try {
      const own = await claims.of(session, settings.get());
      source = sourceOf({ ...own, parent: parentId });
      const all: Claims = { ...own, parent: parentId && (await turns.of(parentId)).account.id };
      return { account: decideAccount(all, settings.getOrThrow()).account.id, source, problem: null };
    } catch (error) {
      return { account: null, source, problem: problemOf(error) };
    }
  };

  return {
    sessionAccount: ({ session }) => nextTurnOf(session),
    async chooseAccount({ session, account }) {
      const { source } = await nextTurnOf(session);
      if (source === 'workspace') {
        const message =
          'This session’s folder is bound to an account. Change that under Settings → GitHub Copilot.';
        throw new RouteError('bound', message, 409);
      }
      if (source === 'parent') {
        throw new RouteError(
          'follows-parent',
          'This session uses its parent’s account. Switch that one.',
          409,
        );
      }
      claims.choices.set(session, account === null ? null : accounts.byId(account).id);
      return null;
    },
    async bindFolder({ folder: typed, account }) {
      const path = fullPathOf(typed);
      if (path === undefined || !(await stat(path).catch(() => undefined))?.isDirectory()) {
        throw new RouteError('no-folder', 'There is no such folder. Give its full path, such as ~/work.');
      }
      const { id } = accounts.byId(account);
      const real = await realPathOf(path);
      // The settings may name the folder already, in another spelling.
      const spellings = [];
      for (const folder of Object.keys(settings.get().workspaceAccounts)) {
        if ((await realPathOf(folder)) === real) spellings.push(folder);
      }
      for (const folder of spellings.length > 0 ? spellings : [real]) {
        await settings.set(['workspaceAccounts', folder], id);
      }
      return null;
    },
    async unbindFolder({ folder }) {
      await settings.set(['workspaceAccounts', folder], undefined);
      if (!Object.hasOwn(settings.get().workspaceAccounts, folder)) return null;
      throw new RouteError('bound-in-config', 'This binding comes from the config. Remove it there.');
    },
  };
}
