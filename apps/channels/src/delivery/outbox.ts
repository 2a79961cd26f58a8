/** The life of one outgoing message: pending, sending, and then gone, uncertain or failed. */
import { together, type Change, type Part } from '../ledger/ledger.ts';
import { chatKey, type Chat, type SendResult } from '../platforms/platform.ts';
import { plain, type RichText } from '../rendering/rich-text.ts';
import { NOTICES } from './notices.ts';

export function isUnsent({ state }: Part): boolean {
  return state === 'pending' || state === 'sending';
}

/** The split is fixed from here on, and so is each part's id. */
export function queueReply(replyId: string, chat: Chat, contents: readonly RichText[]): Change {
  const parts = contents.map((content, index) => pending(`${replyId}:${index}`, chat, 'reply', content));
  return (ledger) => ({ ...ledger, outbox: [...ledger.outbox, ...parts] });
}

/** The same words are not queued twice for one chat, so notices cannot pile up during an outage. */
export function queueNotice(chat: Chat, text: string): Change {
  const notice = pending(crypto.randomUUID(), chat, 'notice', plain(text));
  const repeats = (part: Part): boolean =>
    part.state === 'pending' && part.content.text === text && chatKey(part.chat) === chatKey(chat);
  return (ledger) =>
    ledger.outbox.some(repeats) ? ledger : { ...ledger, outbox: [...ledger.outbox, notice] };
}

export function startSending(part: Part): Change {
  return replace(part, { ...part, state: 'sending' });
}

export function finishSending(part: Part, result: SendResult): Change {
  if (result.outcome === 'unsent') return replace(part, { ...part, state: 'pending' });
  if (result.outcome === 'sent' || part.kind === 'notice') return replace(part);
  return together(
    replace(part, { ...part, state: result.outcome, reason: result.reason }),
    queueNotice(part.chat, NOTICES[result.outcome]),
  );
}

/** For the start of a run: a send that was under way may have arrived, and nothing can tell. */
export function quarantineSends(): Change {
  const result = { outcome: 'uncertain', reason: 'DSH stopped during the send.' } as const;
  return (ledger) => {
    const cut = ledger.outbox.filter(({ state }) => state === 'sending');
    return together(...cut.map((part) => finishSending(part, result)))(ledger);
  };
}

function pending(id: string, chat: Chat, kind: Part['kind'], content: RichText): Part {
  return { id, chat, kind, state: 'pending', content, at: Date.now() };
}

function replace({ id }: Part, ...successor: readonly Part[]): Change {
  return (ledger) => ({
    ...ledger,
    outbox: ledger.outbox.flatMap((part) => (part.id === id ? successor : part)),
  });
}
