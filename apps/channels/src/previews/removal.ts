/** A preview that is a real message stays in the ledger until it is gone, so that no crash leaves its text twice. */
import type { Channel } from '../bindings/channel.ts';
import { backOff } from '../bindings/pace.ts';
import { BindingError } from '../bindings/problems.ts';
import { recipientOf } from '../delivery/recipients.ts';
import type { Change, Ledger } from '../ledger/ledger.ts';
import { isSameChat } from '../platforms/chat.ts';
import { PlatformError } from '../platforms/platform-error.ts';

type Entry = Ledger['previews'][number];

const MAX_ENTRIES = 200;

export function notePreview(entry: Entry): Change {
  return (ledger) => ({ ...ledger, previews: [...ledger.previews, entry].slice(-MAX_ENTRIES) });
}

/** For the start of a run. It runs in the background, and rejects only if the ledger cannot be written. */
export async function removeLeftPreviews(channel: Channel): Promise<void> {
  for (const entry of channel.ledger.current.previews) {
    if (!channel.signal.aborted) await removePreview(channel, entry, channel.signal);
  }
}

/** Tries until the message is gone, the platform refuses for good, or the run ends. */
export async function removePreview(channel: Channel, entry: Entry, signal: AbortSignal): Promise<void> {
  const { connection, ledger } = channel;
  for (let failures = 1; ; failures += 1) {
    try {
      await connection.previews?.remove(recipientOf(ledger.current, entry.chat), entry.messageId, signal);
      break;
    } catch (error) {
      if (error instanceof PlatformError && error.effect === 'failed') break;
      await backOff(failures, error instanceof BindingError ? error.retryAfterMs : 0, channel.signal);
      if (channel.signal.aborted) return;
    }
  }
  await ledger.update(forget(entry));
}

function forget({ chat, messageId }: Entry): Change {
  return (ledger) => ({
    ...ledger,
    previews: ledger.previews.filter(
      (entry) => entry.messageId !== messageId || !isSameChat(entry.chat, chat),
    ),
  });
}
