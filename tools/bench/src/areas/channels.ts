/**
 * A Telegram message in to its reply out, with an instant model.
 * The baseline is the floor, in the same host: a bare turn with its flush in a session of the same length,
 * four durable writes, and one loopback round trip.
 */
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-storage-domain';
import { sendJson, serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { TelegramStandIn, type Bot } from '@dsh-tack/stand-ins/telegram';
import { afterTest, eventually, startHost, type TestHost } from '@dsh-tack/testkit';
import { sideBySide, timed, type Area, type Measurement, type Sample } from '../measurement.ts';

const OWNER = 4242;
const TASK = 'Round the total';
const TARGET = 1.5;

/** Just under 400 characters, so that ten of them still make one message. */
const REPLY = [
  '## Result',
  '- The **total** in `cart.js` now rounds, as [the guide](https://example.com) asks.\n- Its tests pass.',
  'Prices were added as fractions, so some carts were a cent out. '.repeat(4),
  '```js\nreturn Math.round(sum);\n```\n\n',
].join('\n\n');

export const measure: Area = async ({ quick }) => {
  const rounds = quick ? 15 : 60;
  const { host, bot } = await startBinding();
  const floor = await floorOf(host);
  const exchange = timed(() => {
    const reply = bot.nextSent();
    bot.write({ from: OWNER, text: TASK });
    return reply;
  });
  // What follows the reply, such as the last write, must not slow the other side's next sample.
  const ours: Sample = async () => {
    const elapsed = await exchange();
    await until(host, { waitingToSend: 0 });
    return elapsed;
  };

  const rows: Measurement[] = [];
  for (const [name, reply] of [
    ['400-character reply', REPLY],
    ['4,000-character reply', REPLY.repeat(10)],
  ] as const) {
    host.model.script = () => reply;
    const figures = await sideBySide(rounds, { ours, baseline: floor });
    rows.push({ name: `message to ${name}, against the floor`, ...figures, unit: 'ms', target: TARGET });
  }
  if (bot.sent.length !== rows.length * (rounds + 1)) throw new Error('A reply was not one message.');
  return rows;
};

async function startBinding(): Promise<{ host: TestHost; bot: Bot }> {
  const telegram = await TelegramStandIn.start();
  afterTest(() => telegram.server.close());
  const bot = telegram.addBot();
  const binding = {
    id: 'phone',
    platform: 'telegram',
    enabled: true,
    credentialRef: 'TELEGRAM_BOT_TOKEN',
    owners: [OWNER],
    apiBaseUrl: telegram.server.url,
  };
  const host = await startHost({
    plugins: ['channels'],
    credentials: { TELEGRAM_BOT_TOKEN: bot.token },
    rows: (workspace) => [{ id: 'dsh-channels', config: { bindings: [{ ...binding, workspace }] } }],
  });
  await until(host, { state: 'running' });
  return { host, bot };
}

function until(host: TestHost, expected: Readonly<Record<string, unknown>>): Promise<void> {
  return eventually(async () => {
    const [status] = (await host.call('dsh-channels/status')) as Record<string, unknown>[];
    if (Object.entries(expected).some(([key, value]) => status?.[key] !== value)) {
      throw new Error(`The binding is stuck at ${JSON.stringify(status)}`);
    }
  });
}

/** Timed inside the host, so the way there and back is no part of it. */
async function floorOf(host: TestHost): Promise<Sample> {
  const peer = await serveOnLoopback((_, response) => sendJson(response, 200, {}));
  afterTest(() => peer.close());
  const session = await host.newSession();

  return () =>
    host.evaluate(
      async (ctx, { sessionId, url, text }) => {
        const agent = ctx.agents.get(sessionId);
        if (agent === undefined) throw new Error('The session is not live.');
        const domain = await ctx.storageDomain.open({
          name: 'floor',
          version: 1,
          tables: { rows: { valueSchema: { parse: (value: unknown) => value } as never } },
        });

        const start = performance.now();
        agent.followup({
          id: crypto.randomUUID() as MessageId,
          role: 'user',
          content: [{ type: 'text', text }],
          source: { kind: 'user' },
        });
        await agent.whenIdle();
        await ctx.sessions.flush(agent.session);
        for (let write = 0; write < 4; write += 1) await domain.table('rows').put('row', { write });
        await (await fetch(url, { method: 'POST', body: '{}' })).json();
        const elapsed = performance.now() - start;

        await domain.close();
        return elapsed;
      },
      { sessionId: session.id, url: peer.url, text: TASK },
    );
}
