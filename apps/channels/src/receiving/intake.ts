/** Carries out the triage of one message. When it resolves, the platform may be told to forget the message. */
import { safeMessage } from '@dsh-tack/credentials';
import type { Channel } from '../bindings/channel.ts';
import type { RunPlan } from '../bindings/runner.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice } from '../delivery/outbox.ts';
import { together, type Change } from '../ledger/ledger.ts';
import type { Inbound } from '../platforms/platform.ts';
import { markSeen } from '../receipts/receipts.ts';
import { triage } from './triage.ts';

export async function takeIn(
  message: Inbound,
  { ledger }: Channel,
  conversations: Conversations,
  { owners, health }: RunPlan,
): Promise<void> {
  const { key, chat } = message;
  const answer = (notice: string): Change => together(markSeen(key), queueNotice(chat, notice));
  const run = (text: string): Promise<void> =>
    conversations.open(chat).then(
      (conversation) => conversation.submit(key, text),
      (error: unknown) => ledger.update(answer(NOTICES.noSession(safeMessage(error)))),
    );

  const verdict = triage(message, owners(), ledger.current);
  switch (verdict.action) {
    case 'repeat':
      return;
    case 'stranger':
      health.ignored(message.senderId);
      return;
    case 'too-old':
      health.skipped();
      return;
    case 'answer':
      return ledger.update(answer(verdict.notice));
    case 'task':
      return run(verdict.text);
    case 'new':
      if (verdict.text === '') return conversations.end(chat, answer(NOTICES.newConversation));
      await conversations.end(chat);
      return run(verdict.text);
    case 'stop': {
      const conversation = conversations.find(chat);
      if (!conversation?.isBusy) return ledger.update(answer(NOTICES.nothingToStop));
      return ledger.update(conversation.cancel(), answer(NOTICES.stopped));
    }
  }
}
