/** The preview of one turn, from its first words until it is gone from the chat. */
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { scrubKnown } from '@dsh-tack/credentials';
import type { Seat } from '../conversations/seat.ts';
import { recipientOf } from '../delivery/recipients.ts';
import { PlatformError } from '../platforms/platform-error.ts';
import type { Previews } from '../platforms/platform.ts';
import type { AnswerTail } from './answer-tail.ts';
import { notePreview, removePreview } from './removal.ts';

/** Before the first update too, so a quick answer has no preview. */
const PAUSE_MS = 1000;
const PAUSE_AFTER_FAULT_MS = 5000;

/** How long a binding that stops may take to tidy up. What is left is removed when it next runs. */
const GRACE_MS = 2000;

/** Never rejects. */
export async function preview(
  seat: Seat,
  previews: Previews,
  tail: AnswerTail,
  ended: AbortSignal,
): Promise<void> {
  const { channel, chat } = seat;
  await withGrace(channel.signal, async (lasting) => {
    const messageId = await keepShowing(seat, previews, tail, ended, lasting);
    if (messageId !== undefined) await removePreview(channel, { chat, messageId }, lasting);
  }).catch(() => undefined);
}

/** Gives the id of the message that it made. */
async function keepShowing(
  { channel, chat }: Seat,
  previews: Previews,
  tail: AnswerTail,
  ended: AbortSignal,
  lasting: AbortSignal,
): Promise<string | undefined> {
  const draftId = randomInt(1, 2 ** 31);
  let messageId: string | undefined;
  let shown = '';
  let pauseMs: number | undefined = PAUSE_MS;

  while (pauseMs !== undefined && (await sleep(pauseMs, true, { signal: ended }).catch(() => false))) {
    pauseMs = PAUSE_MS;
    const { markdown } = tail;
    if (markdown === shown) continue;
    const content = (await channel.connection.layOut(scrubKnown(markdown))).at(-1);
    if (content === undefined || ended.aborted) continue;

    const to = recipientOf(channel.ledger.current, chat);
    const makesMessage = messageId === undefined && !previews.areDrafts?.(to);
    try {
      const show = (signal: AbortSignal): Promise<string | undefined> =>
        previews.show(to, content, { draftId, messageId }, signal);
      // Only an edit is abandoned when the turn ends. Anything else could still arrive, and after the reply.
      messageId = await (messageId === undefined
        ? channel.rightOfWay.claim(chat, show(lasting))
        : show(ended));
      shown = markdown;
      if (makesMessage && messageId !== undefined)
        await channel.ledger.update(notePreview({ chat, messageId }));
    } catch (error) {
      pauseMs = pauseAfter(error, makesMessage);
    }
  }
  return messageId;
}

/** Nothing means giving up: on a refusal, and where another try could leave a second message. */
function pauseAfter(error: unknown, makesMessage: boolean): number | undefined {
  if (!(error instanceof PlatformError) || error.effect === 'failed') return undefined;
  if (makesMessage && error.effect === 'uncertain') return undefined;
  return Math.max(
    error.retryAfterMs,
    error.problem.code === 'rate-limited' ? PAUSE_MS : PAUSE_AFTER_FAULT_MS,
  );
}

async function withGrace(signal: AbortSignal, work: (lasting: AbortSignal) => Promise<void>): Promise<void> {
  signal.throwIfAborted();
  const lasting = new AbortController();
  // A signal of its own, because Node warns of a leak when many chats listen to one.
  const follower = AbortSignal.any([signal]);
  let timer: NodeJS.Timeout | undefined;
  const countDown = (): void => {
    timer = setTimeout(() => lasting.abort(), GRACE_MS);
  };
  follower.addEventListener('abort', countDown);
  try {
    await work(lasting.signal);
  } finally {
    follower.removeEventListener('abort', countDown);
    clearTimeout(timer);
  }
}
