/** The page's operations on accounts and the sign-in. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';

export interface Problem {
  readonly code: string;
  readonly message: string;
}

/** `other-user`: someone else approved a reauthorisation, and the token went to their own account. */
export type SignInOutcome = 'added' | 'renewed' | 'other-user';

export type SignInState =
  | { readonly phase: 'idle' }
  | { readonly phase: 'waiting'; readonly userCode: string; readonly verificationUrl: string }
  | { readonly phase: 'done'; readonly account: string; readonly outcome: SignInOutcome }
  | { readonly phase: 'failed'; readonly problem: Problem }
  /** GitHub granted a token that could not be stored. It is held until it is saved or given up. */
  | { readonly phase: 'unsaved'; readonly problem: Problem };

export interface AccountSummary {
  readonly id: string;
  readonly name: string | null;
  readonly domain: string;
  readonly clientId: string | null;
  readonly signedOut: boolean;
  /** Set when the account comes from the config and not from a sign-in. */
  readonly credentialRef: string | null;
  /** Why the account could not be used, until a request succeeds again. */
  readonly problem: Problem | null;
}

export interface Status {
  /** The default account. */
  readonly account: AccountSummary | null;
  readonly accounts: readonly AccountSummary[];
  /** The id of each bound folder's account, which may be missing. */
  readonly bindings: Readonly<Record<string, string>>;
  /** The folders of the host's workspaces. */
  readonly workspaces: readonly string[];
  readonly signIn: SignInState;
}

export interface Identity {
  readonly login: string | null;
  readonly plan: string | null;
}

/** Which account a session's next turn uses. */
export interface SessionAccount {
  /** Null when none can be used, and then `problem` says why. */
  readonly account: string | null;
  /** What decided it. The session can choose only while this is `session` or `default`. */
  readonly source: AccountSource;
  readonly problem: Problem | null;
}

export type AccountSource = 'workspace' | 'parent' | 'session' | 'default';

const nothing = z.strictObject({});
export const ofAccount = z.strictObject({ account: z.string() });

export const accountsContract = {
  /** Asks no outside service, so the page can poll it. */
  status: takes(nothing).gives<Status>(),
  startSignIn: takes(
    z.strictObject({ clientId: z.string(), domain: z.string(), renews: z.string().optional() }),
  ).gives(),
  cancelSignIn: takes(nothing).gives(),
  saveSignIn: takes(nothing).gives(),
  signOut: takes(ofAccount).gives(),
  removeAccount: takes(ofAccount).gives(),
  makeDefault: takes(ofAccount).gives(),
  bindFolder: takes(ofAccount.extend({ folder: z.string() })).gives(),
  unbindFolder: takes(z.strictObject({ folder: z.string() })).gives(),
  identity: takes(ofAccount).gives<Identity>(),
  /** Asks no outside service. */
  sessionAccount: takes(z.strictObject({ session: z.string() })).gives<SessionAccount>(),
  /** Null follows the default. A turn that is running keeps its account. */
  chooseAccount: takes(z.strictObject({ session: z.string(), account: z.string().nullable() })).gives(),
};
