/** What the settings page asks of the host, besides settings and the token. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { Account } from './account/account.ts';

/** The settings that the page edits. */
export interface PageSettings {
  readonly credentialRef: string;
  readonly apiBaseUrl: string;
  readonly proxyUrl: string;
  readonly enableIssueWrites: boolean;
}

export interface GateState {
  /** A user can remove the gate's row, and the page must then say that nothing is asked. */
  readonly loaded: boolean;
  readonly tools: readonly string[];
}

export const contract = {
  account: takes(z.strictObject({})).gives<Account>(),
  gate: takes(z.strictObject({})).gives<GateState>(),
};
