/** `/status`: what this chat's agent is doing, and with what. */
import { basename } from 'node:path';
import type {} from '@deepseek-ai/dsh-permission-presets';
import { eventsOf } from '@dsh-tack/host';
import { isSameChat } from '../platforms/chat.ts';
import type { Job } from './job.ts';
import { nameOf } from './model.ts';
import { retriableIn } from './retry.ts';

export async function statusOf({ receipt: { chat }, channel, conversations }: Job): Promise<string> {
  const { ctx, scope, ledger } = channel;
  const conversation = await conversations.find(chat);
  const session = conversation?.owned.agent.session;
  const preset = session ? ctx.get('permissionPresets')?.current(eventsOf(session)) : scope.permissionPreset;
  const open = ledger.current.receipts.filter(
    (task) => task.state === 'admitted' && isSameChat(task.chat, chat),
  );
  const unresolved = retriableIn(ledger.current, chat).length;
  return [
    conversation?.isBusy ? `Working. Open messages from this chat: ${open.length}.` : 'Idle.',
    `Project: ${basename(scope.workspace)}`,
    `Model: ${nameOf(await conversations.modelOf(chat))}`,
    `Permissions: ${preset ?? "DSH's default"}`,
    ...(unresolved > 0 ? [`Unresolved: ${unresolved}. See /retry.`] : []),
  ].join('\n');
}
