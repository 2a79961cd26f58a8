/** Asks the platform for messages. It waits for each batch to be durable, and never for a turn. */
import type { Channel } from '../bindings/channel.ts';
import { backOff } from '../bindings/pace.ts';
import { BindingError } from '../bindings/problems.ts';
import type { RunPlan } from '../bindings/runner.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { chatKey, type Inbound } from '../platforms/platform.ts';
import { setAside } from '../receipts/receipts.ts';
import { takeIn } from './intake.ts';

/** Always rejects, when the run ends. */
export async function receive(channel: Channel, conversations: Conversations, plan: RunPlan): Promise<never> {
  for (;;) {
    const byChat = Map.groupBy(await nextBatch(channel, plan), ({ chat }) => chatKey(chat));
    await Promise.all(
      [...byChat.values()].map((messages) =>
        takeIn(messages, channel, conversations, plan).catch(channel.fail),
      ),
    );
    channel.signal.throwIfAborted();

    // Only a task from before a crash can still be merely recorded, and the platform has not offered it again.
    const lost = channel.ledger.current.receipts.filter(({ state }) => state === 'recorded');
    await channel.ledger.update(...lost.map((receipt) => setAside(receipt, 'held')));
  }
}

/** An outage does not end the run, so the turns under way go on. */
async function nextBatch({ connection, signal }: Channel, { health, pace }: RunPlan): Promise<Inbound[]> {
  for (;;) {
    signal.throwIfAborted();
    const news = pace.untilNews(signal);
    try {
      const batch = await connection.receive(news);
      health.answered();
      return batch;
    } catch (error) {
      if (news.aborted) continue;
      if (error instanceof BindingError && error.problem.code === 'account-changed') throw error;
      const { retryAfterMs } = health.failed(error);
      await backOff(health.failures, retryAfterMs, news);
    }
  }
}
