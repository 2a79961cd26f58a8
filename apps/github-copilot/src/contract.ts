/** The operations between the settings page and the host, at `/api/github-copilot/`. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { HiddenReason } from './models/model.ts';

export interface Problem {
  readonly code: string;
  readonly message: string;
}

export type SignInState =
  | { readonly phase: 'idle' }
  | { readonly phase: 'waiting'; readonly userCode: string; readonly verificationUrl: string }
  | { readonly phase: 'failed'; readonly problem: Problem }
  /** GitHub granted a token that could not be stored. It is held until it is saved or given up. */
  | { readonly phase: 'unsaved'; readonly problem: Problem };

export interface AccountSummary {
  readonly id: string;
  readonly domain: string;
  /** Set when the account comes from the config and not from a sign-in. */
  readonly credentialRef: string | null;
  /** Why the account could not be used, until a request succeeds again. */
  readonly problem: Problem | null;
}

export interface Status {
  readonly account: AccountSummary | null;
  readonly signIn: SignInState;
}

export interface Identity {
  readonly login: string | null;
  readonly plan: string | null;
}

export interface ModelSummary {
  readonly id: string;
  readonly name: string;
  readonly promptTokens: number | null;
  readonly hidden: HiddenReason | null;
  readonly unverified: boolean;
}

const nothing = z.strictObject({});
const ofAccount = z.strictObject({ account: z.string() });

export const contract = {
  /** Asks no outside service, so the page can poll it. */
  status: takes(nothing).gives<Status>(),
  startSignIn: takes(z.strictObject({ clientId: z.string(), domain: z.string() })).gives(),
  cancelSignIn: takes(nothing).gives(),
  saveSignIn: takes(nothing).gives(),
  signOut: takes(ofAccount).gives(),
  identity: takes(ofAccount).gives<Identity>(),
  models: takes(ofAccount).gives<ModelSummary[]>(),
  refreshModels: takes(ofAccount).gives(),
};
