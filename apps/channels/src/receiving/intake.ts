/** Carries out the triage of one chat's messages. When it resolves, the platform may be told to forget them. */
import { safeMessage } from '@dsh-tack/credentials';
import type { Channel } from '../bindings/channel.ts';
import type { RunPlan } from '../bindings/runner.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice } from '../delivery/outbox.ts';
import { together, type Change } from '../ledger/ledger.ts';
import type { Inbound } from '../platforms/platform.ts';
import { markSeen } from '../receipts/receipts.ts';
import { triage, type Triage } from './triage.ts';

export async function takeIn(
  messages: readonly Inbound[],
  channel: Channel,
  conversations: Conversations,
  plan: RunPlan,
): Promise<void> {
  const { ledger, signal } = channel;
  const verdictOn = (message: Inbound): Triage => triage(message, plan.owners(), ledger.current);

  // However long the backlog is, the chat hears of it once.
  const backlog = messages.filter((message) => verdictOn(message).action === 'too-old');
  await ledger.update(
    ...backlog.flatMap(({ key, chat }) => [markSeen(key), queueNotice(chat, NOTICES.tooOld)]),
  );
  plan.health.skipped(backlog.length);

  for (const message of messages) {
    signal.throwIfAborted();
    await carryOut(verdictOn(message), message, channel, conversations, plan);
  }
}

async function carryOut(
  verdict: Triage,
  message: Inbound,
  { ledger }: Channel,
  conversations: Conversations,
  { health }: RunPlan,
): Promise<void> {
  const { key, chat } = message;
  const answer = (notice: string): Change => together(markSeen(key), queueNotice(chat, notice));
  const run = (text: string): Promise<void> =>
    conversations.open(chat).then(
      (conversation) => conversation.submit(key, text),
      (error: unknown) => ledger.update(answer(NOTICES.noSession(safeMessage(error)))),
    );

  switch (verdict.action) {
    case 'repeat':
    case 'too-old':
      return;
    case 'stranger':
      health.ignored(message.senderId);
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
