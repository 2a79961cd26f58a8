/** The life of one outgoing message: pending, sending, and then gone, parked, uncertain or failed. */
import { codeOf } from '../ledger/codes.ts';
import { together, type Change, type Part } from '../ledger/ledger.ts';
import { stored } from '../ledger/stored-text.ts';
import { isSameChat, type Chat } from '../platforms/chat.ts';
import type { SendResult } from '../platforms/outgoing.ts';
import type { Addressee } from '../receiving/access.ts';
import { plain, type RichText } from '../rendering/rich-text.ts';
import { NOTICES } from './notices.ts';

export function isUnsent({ state }: Part): boolean {
  return state === 'pending' || state === 'sending' || state === 'parked';
}

/** The split is fixed from here on, and so is each part's id, which is its key at the platform. */
export function queueReply(replyId: string, to: Addressee, contents: readonly RichText[]): Change {
  const parts = contents.map((content, index) => pending(`${replyId}:${index}`, to, 'reply', content));
  return (ledger) => ({ ...ledger, outbox: [...ledger.outbox, ...parts] });
}

/** The same words are not queued twice for one chat, so notices cannot pile up during an outage. */
export function queueNotice(to: Addressee, text: string): Change {
  const notice = pending(crypto.randomUUID(), to, 'notice', plain(text));
  const repeats = (part: Part): boolean =>
    ['pending', 'parked'].includes(part.state) &&
    part.content.text === text &&
    isSameChat(part.chat, to.chat);
  return (ledger) =>
    ledger.outbox.some(repeats) ? ledger : { ...ledger, outbox: [...ledger.outbox, notice] };
}

export function startSending(part: Part, now: number): Change {
  return replace(part, { ...part, state: 'sending', doubtSince: part.doubtSince ?? now });
}

/** Takes the part as it was before the attempt, which began at `startedAt`. */
export function finishSending(part: Part, result: SendResult, startedAt: number): Change {
  if (result.outcome === 'sent') return replace(part);
  const { outcome, reason } = result;
  switch (outcome) {
    case 'unsent':
      return replace(part, { ...part, state: 'pending', reason });
    case 'parked':
      return replace(part, { ...part, state: 'parked', reason });
    case 'uncertain':
      return replace(part, { ...part, state: 'pending', doubtSince: part.doubtSince ?? startedAt, reason });
    case 'failed':
      return giveUp(part, part.doubtSince === undefined ? 'failed' : 'uncertain', reason);
  }
}

/** An attempt that may have arrived is repeated only while the platform would know its key. */
export function isSafeToSend({ doubtSince }: Part, resendWindowMs: number, now: number): boolean {
  return doubtSince === undefined || (now >= doubtSince && now < doubtSince + resendWindowMs);
}

/** Keeps the part for a person to decide on, and tells the chat. */
export function giveUp(part: Part, state: 'uncertain' | 'failed', reason: string): Change {
  if (part.kind === 'notice') return replace(part);
  const notice = part.kind === 'file' ? NOTICES.fileLost(part.content.text) : NOTICES[state](codeOf(part));
  return together(replace(part, { ...part, state, reason }), queueNotice(part, notice));
}

/** For the start of a run: a send that was under way may have arrived. A file is never uploaded again. */
export function quarantineSends(): Change {
  const reason = 'DSH stopped during the send.';
  const doubt = (part: Part): Change =>
    part.kind === 'file'
      ? giveUp(part, 'uncertain', reason)
      : replace(part, { ...part, state: 'pending', reason });
  return (ledger) => together(...ledger.outbox.filter(({ state }) => state === 'sending').map(doubt))(ledger);
}

/** For when the chat has written again. */
export function unpark(chat: Chat): Change {
  return (ledger) => {
    const parked = ledger.outbox.filter((part) => part.state === 'parked' && isSameChat(part.chat, chat));
    return together(...parked.map((part) => replace(part, { ...part, state: 'pending' })))(ledger);
  };
}

function pending(id: string, { chat, senderId }: Addressee, kind: Part['kind'], content: RichText): Part {
  return { id, chat, senderId, kind, state: 'pending', content: stored(content), at: Date.now() };
}

function replace({ id }: Part, ...successor: readonly Part[]): Change {
  return (ledger) => ({
    ...ledger,
    outbox: ledger.outbox.flatMap((part) => (part.id === id ? successor : part)),
  });
}
