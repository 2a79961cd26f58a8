/** Sends one file under a receipt that holds only its name. A file that may have arrived is never sent again. */
import { safeMessage } from '@dsh-tack/credentials';
import type { Channel } from '../bindings/channel.ts';
import { giveUp } from '../delivery/outbox.ts';
import { recipientOf } from '../delivery/recipients.ts';
import type { Part } from '../ledger/ledger.ts';
import { stored } from '../ledger/stored-text.ts';
import { discard } from '../ledger/unresolved.ts';
import type { OutgoingFile, SendResult } from '../platforms/outgoing.ts';
import type { Addressee } from '../receiving/access.ts';
import { plain } from '../rendering/rich-text.ts';
import { waitToRetry } from './patience.ts';

const STOPPED: SendResult = { outcome: 'unsent', reason: 'The task was stopped.', retryAfterMs: 0 };

export async function upload(
  channel: Channel,
  to: Addressee,
  file: OutgoingFile,
  signal: AbortSignal,
): Promise<SendResult> {
  for (let failures = 1; ; failures += 1) {
    const result = await attempt(channel, to, file, signal);
    if (result.outcome !== 'unsent' || !(await waitToRetry(failures, result.retryAfterMs, signal)))
      return result;
  }
}

/** Each attempt has its own receipt, so a crash during a wait leaves nothing in doubt. */
async function attempt(
  { ledger, connection, arrivals, fail }: Channel,
  { chat, senderId }: Addressee,
  file: OutgoingFile,
  signal: AbortSignal,
): Promise<SendResult> {
  const part: Part = {
    id: file.key,
    chat,
    senderId,
    kind: 'file',
    state: 'sending',
    content: stored(plain(file.name)),
    at: Date.now(),
  };
  await ledger.update((latest) => ({ ...latest, outbox: [...latest.outbox, part] }));

  const result = signal.aborted
    ? STOPPED
    : await connection
        .sendFile(recipientOf(ledger.current, chat), file, signal)
        .catch((error: unknown): SendResult => ({ outcome: 'uncertain', reason: safeMessage(error) }));

  const isUnresolved = result.outcome === 'uncertain' || result.outcome === 'failed';
  // The model must hear what became of the file even if that cannot be stored.
  await ledger
    .update(isUnresolved ? giveUp(part, result.outcome, result.reason) : discard([part.id]))
    .catch(async (error: unknown) => {
      await arrivals.note(part, result);
      fail(error);
    });
  return result;
}
