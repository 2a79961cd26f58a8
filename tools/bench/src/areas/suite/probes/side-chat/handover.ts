/** What passes between a chat and main. */
import assert from 'node:assert/strict';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { times } from '../../inputs.ts';
import { routeJobs } from '../../interfaces.ts';
import type { Probe } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { addMessages } from '../../sessions.ts';
import { ask, mainWith, newestFork, released } from './chats.ts';

export function handoverProbes({ host, meter }: Rig): Probe[] {
  return [
    {
      feature: 'send to main',
      via: 'route',
      usual: [4000, 'characters'],
      async prepare(size, inputs) {
        const main = await mainWith(host);
        const answer = `${inputs.markdown(size)}Finished`;
        host.model.script = () => answer;
        const input = { chatId: await ask(host, main, 'Why?'), index: 1 };
        const isIt = ({ text }: { text: string }): boolean => text.endsWith(answer);
        return meter.trial(await routeJobs(host, 'side-chat/textForMain', input, isIt));
      },
    },
    {
      feature: 'keep as a session',
      via: 'route',
      usual: [100, 'messages'],
      async prepare(size, inputs) {
        const main = await mainWith(
          host,
          times(size, () => inputs.markdown(300)),
        );
        const chatId = await ask(host, main, 'Why?');
        const sessionId = await newestFork(host);
        const flush = async (made: unknown): Promise<void> => {
          const events = await host.evaluate(
            async (ctx, id) => {
              const session = ctx.sessions.get(id);
              return session && (await ctx.sessions.flush(session)) ? session.events.length : 0;
            },
            (made as { sessionId: SessionId }).sessionId,
          );
          assert.ok(events > size);
          await released(host);
        };
        return meter.trial({
          ours: async () => flush(await host.call('side-chat/keep', { chatId })),
          floor: async () => flush(await host.rpc('session.fork', { sessionId })),
        });
      },
    },
    {
      feature: 'catch up',
      via: 'route',
      usual: [20, 'messages'],
      prepare(size, inputs) {
        let [chatId, sessionId] = ['', ''];
        const logOfChat = (): Promise<string> =>
          host.evaluate(
            async (ctx, id) =>
              JSON.stringify((await ctx.sessionPersistence.readFrom(id as SessionId, 0)).events.slice(-5)),
            sessionId,
          );
        return meter.trial({
          async before() {
            const main = await mainWith(host);
            chatId = await ask(host, main, 'Why?');
            sessionId = await newestFork(host);
            await addMessages(host, main, [...times(size - 1, () => inputs.markdown(300)), 'Latest news']);
          },
          async ours() {
            await host.call('side-chat/catchUp', { chatId });
            await released(host);
            assert.match(await logOfChat(), /Latest news/);
          },
          async floor() {
            await host.evaluate(async (ctx, id) => {
              const handle = await ctx.agents.resume({ resumeSessionId: id as SessionId });
              await ctx.sessions.flush(handle.agent.session);
              await handle.dispose();
            }, sessionId);
            await logOfChat();
          },
        });
      },
    },
  ];
}
