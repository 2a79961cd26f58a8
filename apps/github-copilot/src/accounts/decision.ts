/** Decides a turn's account. One that is named but missing is an error: no other ever takes its place. */
import { ModelFailure } from '@dsh-tack/host';
import type { CopilotSettings } from '../settings.ts';
import { accountsIn, defaultIdIn, type Account } from './account.ts';
import type { AccountSource } from './contract.ts';
import type { Binding } from './workspaces.ts';

/** Everything but the default that can name a session's account. */
export interface Claims {
  readonly binding?: Binding | undefined;
  readonly parent?: string | undefined;
  readonly chosen?: string | undefined;
}

export interface Decision {
  readonly account: Account;
  readonly source: AccountSource;
}

const PAGE = 'Settings → GitHub Copilot';

export function sourceOf({ binding, parent, chosen }: Claims): AccountSource {
  if (binding !== undefined) return 'workspace';
  if (parent !== undefined) return 'parent';
  return chosen === undefined ? 'default' : 'session';
}

export function decideAccount(claims: Claims, settings: CopilotSettings): Decision {
  const { binding, parent, chosen } = claims;
  // What a child reads goes back to its parent, and what the parent knows goes to the child.
  if (binding !== undefined && parent !== undefined && binding.account !== parent) {
    throw new ModelFailure({
      code: 'COPILOT_ACCOUNT_CONFLICT',
      message: `${binding.folder} is bound to another Copilot account than the parent session uses. Start a session in that folder, or switch the parent’s account.`,
    });
  }
  const id = binding?.account ?? parent ?? chosen ?? defaultIdIn(settings);
  const account = accountsIn(settings).find((candidate) => candidate.id === id);
  if (account !== undefined) return { account, source: sourceOf(claims) };
  throw new ModelFailure({ code: 'MISSING_CREDENTIAL', message: whyMissing(claims, id) });
}

function whyMissing({ binding, parent, chosen }: Claims, id: string | undefined): string {
  if (id === undefined) return `No GitHub account is signed in. Sign in under ${PAGE}, or set credentialRef.`;
  if (binding !== undefined) {
    return `The Copilot account that ${binding.folder} is bound to is missing. Add it again under ${PAGE}, or change the binding there.`;
  }
  return (parent ?? chosen) === undefined
    ? `The default Copilot account is missing. Choose another under ${PAGE}.`
    : `This session’s Copilot account has been removed. Add it again under ${PAGE}, or switch the session’s account.`;
}
