/** Does what a message asks. Its receipt ends in the same write as its effect, so a crash repeats neither. */
import { NOTICES } from '../delivery/notices.ts';
import type { Change } from '../ledger/ledger.ts';
import { amend, settle, settleWithNotice } from '../receipts/receipts.ts';
import { hasLostAccess } from '../receiving/access.ts';
import type { Job } from './job.ts';
import { chooseModel } from './model.ts';
import { commandIn, type Command } from './parse.ts';
import { retry } from './retry.ts';
import { statusOf } from './status.ts';
import { runTask } from './task.ts';

export async function carryOut(job: Job): Promise<void> {
  if (hasLostAccess(job.receipt, job.channel)) return job.channel.ledger.update(settle(job.receipt));
  const command = commandIn(job.receipt.content.text);
  if (command === undefined) return runTask(job);
  if (command.name === 'new') return startAfresh(job, command.rest);
  return job.channel.ledger.update(...(await effectsOf(job, command)));
}

async function effectsOf(job: Job, { name, rest }: Command): Promise<Change[]> {
  const { receipt, conversations } = job;
  switch (name) {
    case 'stop': {
      const busy = await conversations.busyIn(receipt.chat);
      const notice = busy.length > 0 || job.isBehindOthers ? NOTICES.stopped : NOTICES.nothingToStop;
      const cancellations = await Promise.all(busy.map((conversation) => conversation.cancel()));
      return [...cancellations, settleWithNotice(receipt, notice)];
    }
    case 'status':
      return [settleWithNotice(receipt, await statusOf(job))];
    case 'model':
      return [await chooseModel(job, rest)];
    case 'retry':
      return [retry(receipt, rest)];
    default:
      return [settleWithNotice(receipt, NOTICES.help)];
  }
}

/** `/new` may bring the first task of the new conversation. */
async function startAfresh(job: Job, text: string): Promise<void> {
  const { receipt, conversations } = job;
  const content = { ...receipt.content, text };
  if (text === '' && content.attachments.length === 0 && content.unusable === undefined) {
    return conversations.end(receipt.chat, settleWithNotice(receipt, NOTICES.newConversation));
  }
  await conversations.end(receipt.chat, amend(receipt, { content }));
  return runTask({ ...job, receipt: { ...receipt, content } });
}
