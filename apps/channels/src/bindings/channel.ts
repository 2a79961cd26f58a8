/** What the parts of one run share. */
import type { Context } from '@deepseek-ai/cordis';
import type { AgentKeeper } from '../conversations/agent-keeper.ts';
import type { Arrivals } from '../delivery/arrivals.ts';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import type { Connection } from '../platforms/platform.ts';
import type { RightOfWay } from '../previews/right-of-way.ts';
import type { Filters } from '../receiving/access.ts';
import type { Scope } from './scope.ts';

export interface Channel extends Filters {
  readonly ctx: Context;
  readonly agents: AgentKeeper;
  readonly scope: Scope;
  readonly connection: Connection;
  readonly ledger: LedgerFile;
  readonly arrivals: Arrivals;
  readonly rightOfWay: RightOfWay;
  /** Aborts when the run ends. */
  readonly signal: AbortSignal;
  /** Ends the run, for work in the background that could not be made durable. */
  readonly fail: (error: unknown) => void;
}
