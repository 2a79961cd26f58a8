/** Takes a draft to the host, in the order of sending, and takes back what the model has not been given. */
import { BoundedMap } from '@dsh-tack/evidence';
import { commandOf } from '../../commands/names.ts';
import type { Delivery, Message, View } from '../../transcript/view.ts';
import { api } from '../api.ts';
import type { Address } from '../chat/address.ts';
import { runCommand } from './commands.ts';
import { draftOf, type Outgoing } from './drafts.ts';
import { isEmpty, type Unsent } from './message.ts';
import { text } from './text.ts';

const MAX_REMEMBERED = 8;

/** The host gives only the names of a message's files, so their bytes are kept for a while, by message id. */
const sentFiles = new BoundedMap<string, Unsent['attachments']>(MAX_REMEMBERED);
const lastSend = new BoundedMap<string, Promise<unknown>>(MAX_REMEMBERED);

export function sendDraft(address: Address, delivery: Delivery): void {
  const draft = draftOf(address.chatId);
  const { message, reading } = draft.get();
  if (reading > 0 || isEmpty(message)) return;
  const command = commandOf(message.text);
  if (command) runCommand(address.chatId, command);
  else send(address, draft.take(), delivery);
}

export function askAgain(address: Address, { rows }: View): void {
  const last = rows.findLast((row) => row.kind === 'question');
  if (last) send(address, draftOf(address.chatId).post(unsentOf(last)), 'queue');
}

/** What was waiting returns to the draft. */
export function stop(chatId: string): void {
  draftOf(chatId).attempt(async () => restore(chatId, (await api.call('stop', { chatId })).withdrawn));
}

export function withdraw(chatId: string, message: Message, then: 'edit' | 'remove'): void {
  draftOf(chatId).attempt(async () => {
    const { removed } = await api.call('unqueue', { chatId, questionId: message.id });
    if (!removed) throw new Error(text.now().tooLate);
    if (then === 'edit') restore(chatId, [message]);
  });
}

function send(address: Address, outgoing: Outgoing, delivery: Delivery): void {
  const draft = draftOf(address.chatId);
  const { id, text, quote, attachments } = outgoing;
  const question = { ...address, questionId: id, text, quote, attachments: [...attachments], delivery };
  const isOnItsWay = (): boolean => draft.get().outgoing.includes(outgoing);
  if (attachments.length > 0) sentFiles.set(id, attachments);

  const sent = Promise.allSettled([lastSend.get(address.chatId)]).then(async () => {
    // An earlier send has failed, and took this one back to the composer with it.
    if (!isOnItsWay()) return;
    try {
      await api.call('send', { ...question, start: draft.get().start });
      draft.arrived(id);
    } catch (error) {
      // Only the reply was lost.
      if (!isOnItsWay()) return;
      draft.putBack();
      throw error;
    }
  });
  lastSend.set(address.chatId, sent);
  draft.attempt(() => sent);
}

function restore(chatId: string, messages: readonly Message[]): void {
  for (const message of messages) draftOf(chatId).add(unsentOf(message));
  const lost = messages.flatMap(({ id, attachments }) => (sentFiles.has(id) ? [] : attachments));
  if (lost.length > 0) throw new Error(text.now().attachAgain(lost.map(({ name }) => name).join(', ')));
}

function unsentOf({ id, text, quote }: Message): Unsent {
  return { text, quote, attachments: sentFiles.get(id) ?? [] };
}
