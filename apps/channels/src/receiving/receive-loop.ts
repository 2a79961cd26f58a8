/** Asks the platform for messages. It waits for each batch to be durable, and never for a turn. */
import { isDeepStrictEqual } from 'node:util';
import { backOff } from '../bindings/pace.ts';
import { BindingError, type Problem } from '../bindings/problems.ts';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import type { Batch } from '../platforms/incoming.ts';
import { takeIn, type Reception } from './intake.ts';

/** A platform may not offer a message twice, so a batch that could not be stored waits for its bot's next run. */
const unsaved = new WeakMap<LedgerFile, Batch['messages']>();

/** The run has the wrong bot, or can no longer tell whom it may answer. */
const ENDS_RUN: readonly Problem['code'][] = ['account-changed', 'bad-owner', 'unquoted-id'];

/** Always rejects, when the run ends. */
export async function receive(reception: Reception): Promise<never> {
  const { channel, plan, prompts } = reception;
  await take(unsaved.get(channel.ledger) ?? [], reception);
  for (;;) {
    const { messages, taps = [], cursor, gap } = await nextBatch(reception);
    if (gap !== undefined) plan.health.missed(gap);
    for (const tap of taps) prompts.tapped(tap);
    await take(messages, reception);
    channel.signal.throwIfAborted();

    if (cursor && !isDeepStrictEqual(cursor, channel.ledger.current.cursor)) {
      await channel.ledger.update((ledger) => ({ ...ledger, cursor }));
    }
    plan.health.answered();
  }
}

async function take(messages: Batch['messages'], reception: Reception): Promise<void> {
  if (messages.length === 0) return;
  const { ledger } = reception.channel;
  unsaved.set(ledger, messages);
  await takeIn(messages, reception);
  unsaved.delete(ledger);
}

/** An outage does not end the run, so the turns under way go on. */
async function nextBatch({ channel, plan: { health, pace } }: Reception): Promise<Batch> {
  const { connection, ledger, signal } = channel;
  for (;;) {
    signal.throwIfAborted();
    const news = pace.untilNews(signal);
    try {
      // While the settings are not valid, messages wait at the platform.
      channel.owners();
      const { cursor, since } = ledger.current;
      return await connection.receive({ cursor, since }, news);
    } catch (error) {
      if (news.aborted) continue;
      if (error instanceof BindingError && ENDS_RUN.includes(error.problem.code)) throw error;
      const { retryAfterMs } = health.failed(error);
      await backOff(health.failures, retryAfterMs, news);
    }
  }
}
