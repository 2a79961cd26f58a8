/** Side chats through the panel's routes, against the fewest host calls that fork, or an empty route. */
import assert from 'node:assert/strict';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type { TestHost } from '@dsh-tack/testkit';
import { serveBareFork } from '../../side-chat/bare-fork.ts';
import { times, type Inputs } from '../inputs.ts';
import { routeJobs } from '../interfaces.ts';
import type { Probe, Trial } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { attachmentProbes } from './side-chat/attachments.ts';
import { ask, mainWith, newestFork } from './side-chat/chats.ts';
import { handoverProbes } from './side-chat/handover.ts';
import { panelProbes } from './side-chat/panel.ts';

export function sideChatProbes(rig: Rig): Probe[] {
  const slow = [...attachmentProbes(rig), ...handoverProbes(rig), ...panelProbes(rig)];
  return [...askingProbes(rig), ...slow.map((probe) => ({ ...probe, isVariant: true }))];
}

function askingProbes({ host, meter }: Rig): Probe[] {
  const send = async (past: string[], reply: string[]): Promise<Trial> => {
    const main = await mainWith(host, past);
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
        const main = await mainWith(
          host,
          times(size / 2, () => inputs.line()),
        );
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
  const main = await mainWith(host);
  for (let kept = chats.length; kept < count; kept += 1) await ask(host, main, inputs.line());
}
