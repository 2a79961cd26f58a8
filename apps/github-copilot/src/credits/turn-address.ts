/** Finds under which turn the ledger has the calls behind a reply, or behind a turn that left none. */
import type { Context } from '@deepseek-ai/cordis';
import { readSession, rootSessionOf, RouteError } from '@dsh-tack/host';
import { evidenceOn } from '../turns/replay.ts';
import type { ShownTurn } from './contract.ts';

export interface TurnAddress {
  readonly rootSession: string;
  readonly session: string;
  readonly turn: number;
}

export async function addressOf(ctx: Context, shown: ShownTurn): Promise<TurnAddress> {
  const { session } = shown;
  if ('turn' in shown) return { ...shown, rootSession: rootSessionOf(ctx, session) };
  for (const event of (await readSession(ctx, session)).events) {
    if (event.type !== 'assistant/message' || event.data.message.id !== shown.message) continue;
    // A fork shows replies that another session paid for. A reply that was cut short has no evidence.
    const evidence = evidenceOn(event.data.message);
    return {
      rootSession: evidence?.credits.rootSession ?? rootSessionOf(ctx, session),
      session: evidence?.session ?? session,
      turn: evidence?.turn ?? event.data.turn,
    };
  }
  throw new RouteError('no-reply', 'That reply is not in this session. Reload the page.', 404);
}
