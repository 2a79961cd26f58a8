/** A session whose history is eight times the prompt limit takes one more turn. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type { Measurement } from '../../measurement.ts';
import type { Setup } from './beside-stock.ts';

const PROMPT_LIMIT = 128_000;
const TIMES_THE_LIMIT = 8;
const MESSAGES = 200;
/** One for each limit's worth of history, and one to merge them. */
const LEAST_CALLS = TIMES_THE_LIMIT + 1;

export async function compactLongHistory(setup: Setup, quick: boolean): Promise<Measurement[]> {
  const latencyMs = quick ? 600 : 2000;
  const { calls, ms } = await takeTurn(setup, latencyMs);
  const job = `compacting ${TIMES_THE_LIMIT}× the prompt limit`;
  return [
    {
      name: `${job} (vs the fewest calls possible)`,
      ours: calls,
      baseline: LEAST_CALLS,
      unit: 'calls',
      target: (LEAST_CALLS + 2) / LEAST_CALLS,
    },
    {
      name: `${job}, ${latencyMs} ms a call (vs its parts in turn)`,
      ours: ms,
      // The latencies alone, which no run in turn could beat.
      baseline: calls * latencyMs,
      unit: 'ms',
      target: 0.5,
    },
  ];
}

async function takeTurn(
  { copilot: { chats }, host }: Setup,
  latencyMs: number,
): Promise<{ calls: number; ms: number }> {
  const session = await host.newSession();
  await session.selectModel('copilot', 'responses');
  chats.script = () => 'OK';
  await session.ask('Hello');
  const length = Math.ceil((TIMES_THE_LIMIT * PROMPT_LIMIT * chats.bytesPerToken) / MESSAGES);
  await host.evaluate(
    (ctx, { id, count, text }) => {
      for (let added = 0; added < count; added += 1) {
        ctx.sessions.get(id)?.append(
          'user/message',
          {
            id: crypto.randomUUID() as MessageId,
            role: 'user',
            source: { kind: 'user' },
            content: [{ type: 'text', text }],
          },
          { surfaceOp: 'append' },
        );
      }
    },
    { id: session.id, count: MESSAGES, text: ''.padEnd(length, 'Some more words. ') },
  );

  chats.log.length = 0;
  chats.script = ({ toolNames }) => (toolNames.length > 0 ? 'Going on' : sleep(latencyMs, 'A summary'));
  const { text, events } = await session.ask('Go on');
  if (text !== 'Going on') throw new Error('The session did not go on after its compaction.');
  const timeOf = (wanted: string): number => events.find(({ type }) => type === wanted)?.time ?? NaN;
  return {
    calls: chats.log
      .splice(0)
      .filter(({ isTitle, headers }) => !isTitle && headers['x-initiator'] === 'agent').length,
    ms: timeOf('compaction/end') - timeOf('compaction/start'),
  };
}
