/** Takes in one batch. When it resolves, the platform may be told to forget those messages. */
import { createLog } from '@dsh-tack/host';
import type { Channel } from '../bindings/channel.ts';
import type { RunPlan } from '../bindings/runner.ts';
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice, unpark } from '../delivery/outbox.ts';
import { rememberReplyKey } from '../delivery/recipients.ts';
import { together, type Change, type Receipt } from '../ledger/ledger.ts';
import { chatKey } from '../platforms/chat.ts';
import type { Inbound } from '../platforms/incoming.ts';
import type { Prompts } from '../prompts/prompts.ts';
import { enqueue, setAside } from '../receipts/receipts.ts';
import { enqueueOrJoinAlbum } from './albums.ts';
import type { Lanes } from './lanes.ts';
import { markSeen } from './seen.ts';
import { triage, type Triage } from './triage.ts';

export interface Reception {
  readonly channel: Channel;
  readonly plan: RunPlan;
  readonly lanes: Lanes;
  readonly prompts: Prompts;
}

/** What is stored for one message, and what then follows. */
interface Taking {
  readonly change: Change;
  readonly queued?: Receipt;
  readonly answer?: () => void;
}

export async function takeIn(messages: readonly Inbound[], reception: Reception): Promise<void> {
  const { channel, plan, lanes } = reception;
  const isPairingCode = (text: string): boolean => plan.pairings.isCode(plan.binding.id, text);
  const takings: Taking[] = [];
  let ledger = channel.ledger.current;
  for (const message of messages) {
    const rules = {
      owners: channel.owners(),
      destinations: channel.destinations(),
      isPairingCode,
      now: Date.now(),
    };
    const verdict = triage(message, rules, ledger);
    const taking = takingOf(
      message,
      verdict.action === 'pair' ? await pair(message, plan) : verdict,
      reception,
    );
    if (taking === undefined) continue;
    const change = together(heardFrom(message), taking.change);
    takings.push({ ...taking, change });
    ledger = change(ledger);
  }

  // The lanes start at once, so that their first change shares this write.
  const stored = channel.ledger.update(...takings.map(({ change }) => change));
  const admissions = takings.flatMap(({ queued }) => (queued ? lanes.add(queued) : []));
  await stored;
  for (const { answer } of takings) answer?.();
  await Promise.all(admissions);
}

/** Settings that cannot be written must not end the run, which would meet the same message again. */
async function pair({ senderId }: Inbound, { ctx, pairings, binding }: RunPlan): Promise<Triage> {
  try {
    await pairings.complete(binding.id, senderId);
    return { action: 'pair' };
  } catch (error) {
    createLog(ctx).warn(`Binding ${binding.id} could not save a new owner`, error);
    return { action: 'not-paired' };
  }
}

function takingOf(message: Inbound, verdict: Triage, { plan, prompts }: Reception): Taking | undefined {
  const { chat } = message;
  switch (verdict.action) {
    case 'ignore':
      return undefined;
    case 'stranger':
      plan.health.ignored('owners', message.senderId);
      return undefined;
    case 'elsewhere':
      plan.health.ignored('destinations', chatKey(chat));
      return undefined;
    case 'pair':
      return { change: queueNotice(message, NOTICES.paired) };
    case 'not-paired':
      return { change: queueNotice({ chat }, NOTICES.notPaired) };
    case 'too-old':
      plan.health.skipped();
      return { change: queueNotice(message, NOTICES.tooOld) };
    case 'decline':
      return { change: queueNotice(message, verdict.notice) };
    case 'hold': {
      const receipt = receiptOf(message);
      return { change: together(enqueue(receipt), setAside(receipt, 'held')) };
    }
    case 'task':
    case 'command': {
      const answer = verdict.action === 'task' ? prompts.answerIn(message) : undefined;
      if (answer) return { change: together(), answer };
      const queued = receiptOf(message);
      return { change: enqueueOrJoinAlbum(queued), queued };
    }
  }
}

function heardFrom({ key, chat, replyKey }: Inbound): Change {
  return together(markSeen(key), unpark(chat), ...(replyKey ? [rememberReplyKey(chat, replyKey)] : []));
}

function receiptOf({ chat, senderId, album, text, quote, attachments, unusable }: Inbound): Receipt {
  const content = { text, quote, attachments, unusable };
  return { id: crypto.randomUUID(), chat, senderId, album, content, state: 'queued', at: Date.now() };
}
