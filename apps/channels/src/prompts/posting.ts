/** Puts a card in its chat, never twice, for as long as it is open. Afterwards it takes the buttons away. */
import { once } from 'node:events';
import { backOff } from '../bindings/pace.ts';
import { BindingError } from '../bindings/problems.ts';
import { addresseeOf } from '../conversations/seat.ts';
import { recipientOf } from '../delivery/recipients.ts';
import type { Outgoing, Recipient, SendResult } from '../platforms/outgoing.ts';
import { retiredMessageOf } from './layout.ts';
import { tell } from './tell.ts';
import type { Ticket } from './tickets.ts';
import { WORDS } from './words.ts';

const RETIRE_ATTEMPTS = 4;

/** Gives the id of the message with the buttons. If one part may be missing, the code is never sent. */
export async function post(ticket: Ticket, cutOff: AbortSignal): Promise<string | undefined> {
  const { seat, turn, buttons } = ticket;
  const messages = [...ticket.laidOut.preface, ...ticket.laidOut.body];
  for (const [index, content] of messages.entries()) {
    const isLast = index === messages.length - 1;
    // The platform may show a key to others, so it shares nothing with the token.
    const message = { key: crypto.randomUUID(), content, ...(isLast && buttons.length > 0 && { buttons }) };
    const result = await sendWhileOpen(ticket, message, isLast, cutOff);
    if (result?.outcome !== 'sent') break;
    if (isLast) return result.messageId;
  }
  if (!ticket.spent.aborted) tell(seat.channel, addresseeOf(seat, turn), WORDS.undelivered);
  return undefined;
}

/** A courtesy: buttons that stay only say that their request is no longer open. */
export async function retire(ticket: Ticket, messageId: string, cutOff: AbortSignal): Promise<void> {
  const { connection, signal } = ticket.seat.channel;
  if (connection.buttons === undefined) return;
  const content = await retiredMessageOf(ticket.laidOut, await ticket.outcome, connection);
  for (let failures = 1; ; failures += 1) {
    try {
      await connection.buttons.retire(recipientFor(ticket), messageId, content, cutOff);
      return;
    } catch (error) {
      if (failures === RETIRE_ATTEMPTS || signal.aborted) return;
      await backOff(failures, error instanceof BindingError ? error.retryAfterMs : 0, signal);
    }
  }
}

async function sendWhileOpen(
  ticket: Ticket,
  message: Outgoing,
  isLast: boolean,
  cutOff: AbortSignal,
): Promise<SendResult | undefined> {
  const { connection } = ticket.seat.channel;
  let inDoubtSince: number | undefined;
  for (let failures = 1; !ticket.spent.aborted; failures += 1) {
    const startedAt = Date.now();
    if (inDoubtSince !== undefined && startedAt - inDoubtSince >= connection.resendWindowMs) break;
    const to = recipientFor(ticket);
    // A reply can come in before the platform has confirmed the send.
    if (isLast) ticket.shownAt = inDoubtSince ?? startedAt;
    const result = await connection.send(to, message, cutOff);
    if (result.outcome === 'sent') return result;
    if (result.outcome === 'uncertain') inDoubtSince ??= startedAt;
    if (isLast) ticket.shownAt = inDoubtSince;

    if (result.outcome === 'failed') break;
    if (result.outcome === 'parked') await nextReplyKey(ticket, to);
    else await backOff(failures, result.outcome === 'unsent' ? result.retryAfterMs : 0, ticket.spent);
  }
  return undefined;
}

async function nextReplyKey(ticket: Ticket, refused: Recipient): Promise<void> {
  const hasNewKey = (): boolean => recipientFor(ticket).replyKey !== refused.replyKey;
  if (hasNewKey() || ticket.spent.aborted) return;
  const renewed = new AbortController();
  const stopWatching = ticket.seat.channel.ledger.watch(() => {
    if (hasNewKey()) renewed.abort();
  });
  await once(AbortSignal.any([renewed.signal, ticket.spent]), 'abort');
  stopWatching();
}

function recipientFor({ seat }: Ticket): Recipient {
  return recipientOf(seat.channel.ledger.current, seat.chat);
}
