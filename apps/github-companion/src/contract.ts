/** What the browser half asks of the host, besides settings and the token. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { Account } from './account/account.ts';
import type { Switch } from './tools/switches.ts';

export interface ToolSummary {
  readonly name: string;
  readonly switch?: Switch | undefined;
  readonly isUnbounded?: true | undefined;
}

export interface GateState {
  /** A user can remove the gate's row, and the page must then say that nothing is asked. */
  readonly loaded: boolean;
  readonly tools: readonly string[];
}

export const contract = {
  account: takes(z.strictObject({})).gives<Account>(),
  gate: takes(z.strictObject({})).gives<GateState>(),
  /** Every tool, on or off. */
  tools: takes(z.strictObject({})).gives<readonly ToolSummary[]>(),
};
