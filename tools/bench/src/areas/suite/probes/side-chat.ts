/** Side chats through the panel's routes, against the fewest host calls that fork, or an empty route. */
import assert from 'node:assert/strict';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { eventually, type TestHost, type TestSession } from '@dsh-tack/testkit';
import { serveBareFork } from '../../side-chat/bare-fork.ts';
import { times, type Inputs } from '../inputs.ts';
import { routeJobs } from '../interfaces.ts';
import type { Probe, Trial } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { sessionWith } from '../sessions.ts';

export function sideChatProbes({ host, meter }: Rig): Probe[] {
  const mainWith = (past: string[]): Promise<TestSession> => {
    host.model.script = () => 'OK';
    return sessionWith(host, past);
  };
  const send = async (past: string[], reply: string[]): Promise<Trial> => {
    const main = await mainWith(past);
    await host.evaluate(serveBareFork, main.id);
    host.model.script = () => ({ text: reply });
    return meter.trial({
      async ours() {
        await ask(host, main, 'Why?');
        assert.match(host.model.requests.at(-1)?.prompt ?? '', /Why\?/);
      },
      floor: () => host.call(`bare-fork/${main.id}`),
    });
  };

  return [
    {
      feature: 'send beside a long session',
      via: 'route',
      usual: [100, 'messages'],
      prepare: (size, inputs) =>
        send(
          times(size, () => inputs.markdown(300)),
          ['OK'],
        ),
    },
    {
      feature: 'send with a long answer',
      via: 'route',
      usual: [200, 'chunks'],
      prepare: (size, inputs) =>
        send(
          [],
          times(size, () => `${inputs.line(1)} `),
        ),
    },
    {
      feature: 'open',
      via: 'route',
      usual: [200, 'chunks'],
      async prepare(size, inputs) {
        const main = await mainWith(times(size / 2, () => inputs.line()));
        host.model.script = () => ({ text: [...times(size, () => `${inputs.line(1)} `), 'Finished'] });
        // A chat that has been opened stays in memory for a while, so each sample has its own.
        let [chatId, sessionId] = ['', ''];
        return meter.trial({
          async before() {
            chatId = await ask(host, main, 'Why?');
            sessionId = await newestFork(host);
          },
          async ours() {
            assert.match(
              JSON.stringify(await host.call('side-chat/poll', { chats: [{ chatId }] })),
              /Finished/,
            );
          },
          floor: () =>
            host.evaluate(
              async (ctx, id) => (await ctx.sessionPersistence.readFrom(id as SessionId, 0)).events.length,
              sessionId,
            ),
        });
      },
    },
    {
      feature: 'list',
      via: 'route',
      usual: [3, 'chats'],
      async prepare(size, inputs) {
        await keepChats(host, size, inputs);
        return meter.trial(
          await routeJobs(host, 'side-chat/list', {}, (chats: unknown[]) => chats.length === size),
        );
      },
    },
  ];
}

/** Adds or deletes chats until there are this many. */
async function keepChats(host: TestHost, count: number, inputs: Inputs): Promise<void> {
  const chats = (await host.call('side-chat/list')) as { chatId: string }[];
  for (const { chatId } of chats.slice(count)) await host.call('side-chat/delete', { chatId });
  host.model.script = () => 'OK';
  const main = await sessionWith(host, []);
  for (let kept = chats.length; kept < count; kept += 1) await ask(host, main, inputs.line());
}

function newestFork(host: TestHost): Promise<string> {
  return host.evaluate(async (ctx) => {
    const forks = (await ctx.sessionPersistence.list()).filter(({ origin }) => origin === 'subagent');
    return forks.toSorted((left, right) => right.createdAt - left.createdAt)[0]?.id ?? '';
  });
}

/** Starts a chat, and gives its id once it has answered and its agent is released. */
async function ask(host: TestHost, main: TestSession, text: string): Promise<string> {
  const chatId = crypto.randomUUID();
  await host.call('side-chat/send', { chatId, mainId: main.id, questionId: crypto.randomUUID(), text });
  await eventually(() =>
    host.evaluate(async (ctx) => {
      const forks = (): ReturnType<typeof ctx.agents.list> =>
        ctx.agents.list().filter(({ session }) => session.header.origin === 'subagent');
      for (const fork of forks()) await fork.whenIdle();
      if (forks().length > 0) throw new Error('A fork is still live.');
    }),
  );
  return chatId;
}
