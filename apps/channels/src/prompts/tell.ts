/** A plain notice about a prompt. Unlike the prompt itself, it goes through the outbox. */
import type { Channel } from '../bindings/channel.ts';
import { queueNotice } from '../delivery/outbox.ts';
import type { Chat } from '../platforms/chat.ts';

export function tell({ ledger, fail }: Channel, chat: Chat, text: string): void {
  ledger.update(queueNotice(chat, text)).catch(fail);
}
