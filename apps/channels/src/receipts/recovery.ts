/** Ends the receipts that an earlier run left open. The session's log outranks the receipt. */
import { readSession, type SessionLog } from '@dsh-tack/host';
import type { Channel } from '../bindings/channel.ts';
import { isRevoked } from '../bindings/revocation.ts';
import { together, type Change, type Receipt } from '../ledger/ledger.ts';
import { Fates } from './fates.ts';
import { isOpen, setAside } from './receipts.ts';
import { settlementOf } from './settlement.ts';

export async function recoverReceipts(channel: Channel): Promise<void> {
  const submitted = channel.ledger.current.receipts.filter(
    (receipt) => isOpen(receipt) && receipt.state !== 'queued',
  );
  for (const [sessionId, receipts] of Map.groupBy(submitted, (receipt) => receipt.sessionId ?? '')) {
    await channel.ledger.update(await recoveryOf(channel, sessionId, receipts));
  }
}

async function recoveryOf(
  channel: Channel,
  sessionId: string,
  receipts: readonly Receipt[],
): Promise<Change> {
  const log = await durableLogOf(channel, sessionId).catch(() => undefined);
  channel.signal.throwIfAborted();
  // Without the log, any of them may have run.
  if (log === undefined) return together(...receipts.map((receipt) => setAside(receipt, 'interrupted')));

  const fates = new Fates();
  for (const { id } of receipts) fates.follow(id);
  for (const event of log.events) fates.read(event);
  return settlementOf(receipts, fates.take(), channel.connection.layOut);
}

async function durableLogOf(channel: Channel, sessionId: string): Promise<SessionLog> {
  const { ctx, agents, ledger } = channel;
  // Resuming empties the inbox, so a message that is reported as held cannot be woken later.
  if (ledger.current.sessions.some((entry) => entry.sessionId === sessionId && !isRevoked(entry, channel))) {
    const owned = await agents.resume(sessionId).catch(() => undefined);
    await owned?.flush();
  } else {
    // The conversation has ended, so its schedules must not start again.
    await agents.pause(sessionId);
    await agents.release(sessionId);
  }
  return readSession(ctx, sessionId);
}
