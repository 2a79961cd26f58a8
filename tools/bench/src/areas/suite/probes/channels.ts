/** From a chat's message to the end of its reply, against a bare turn and the bare requests. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { ChatRig, RigWriting } from '@dsh-tack/stand-ins/chat-rig';
import { eventually } from '@dsh-tack/testkit';
import type { BotStatus } from '@dsh-tack/testkit/chats';
import type { Inputs } from '../inputs.ts';
import { routeJobs, takeTurn } from '../interfaces.ts';
import type { Probe, Trial } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { sessionWith } from '../sessions.ts';

const END = 'Finished';

export function channelProbes(rig: Rig): Probe[] {
  const { host, meter, chats } = rig;
  const settled = (): Promise<void> =>
    eventually(async () => {
      const statuses = (await host.call('dsh-channels/status')) as BotStatus[];
      const isIdle = ({ state, working, waitingToSend }: BotStatus): boolean =>
        state === 'running' && working + waitingToSend === 0;
      assert.ok(statuses.every(isIdle), JSON.stringify(statuses));
    });

  /** Each trial starts a new session, so that it is as short as the floor's. */
  const task = async (chat: ChatRig, writing: RigWriting, reply = ''): Promise<Trial> => {
    host.model.script = () => END;
    const bare = await sessionWith(host, []);
    await settled();
    await say(chat, { text: '/new' }, '');
    await say(chat, { text: 'Hello' }, END);
    host.model.script = () => `${reply}\n\n${END}`;
    return meter.trial({
      before: settled,
      ours: () => say(chat, writing, END),
      async floor() {
        for (const { name, data } of writing.attachments ?? []) {
          await host.evaluate(
            (_ctx, { path, bytes }) =>
              process.getBuiltinModule('node:fs/promises').writeFile(path, Buffer.alloc(bytes)),
            { path: join(host.workspace, name), bytes: data.length },
          );
        }
        await takeTurn(host, bare, writing.text);
      },
    });
  };
  const file = (kilobytes: number, inputs: Inputs): RigWriting => ({
    text: 'Read this',
    attachments: [
      { kind: 'file', name: 'notes.md', data: Buffer.alloc(kilobytes * 1000, inputs.markdown(5000)) },
    ],
  });
  const inChat = (platform: string, chat: ChatRig): Probe[] => [
    {
      feature: `${platform} message`,
      via: 'chat',
      usual: [200, 'characters'],
      prepare: (size, inputs) => task(chat, { text: inputs.markdown(size) }),
    },
    {
      feature: `${platform} long reply`,
      via: 'chat',
      usual: [1500, 'characters'],
      prepare: (size, inputs) => task(chat, { text: 'Explain' }, inputs.markdown(size)),
    },
    {
      feature: `${platform} attachment`,
      via: 'chat',
      usual: [300, 'kB'],
      prepare: (size, inputs) => task(chat, file(size, inputs)),
    },
    {
      feature: `${platform} /status`,
      via: 'command',
      prepare: () => meter.trial({ before: settled, ours: () => say(chat, { text: '/status' }, '') }),
    },
  ];

  return [
    ...Array.from(chats).flatMap(([platform, chat], index) =>
      inChat(platform, chat).map((probe) => ({ ...probe, isVariant: index > 0 })),
    ),
    {
      feature: 'status',
      via: 'route',
      prepare: async () =>
        meter.trial(
          await routeJobs(host, 'dsh-channels/status', {}, (all: unknown[]) => all.length === chats.size),
        ),
    },
  ];
}

/** Waits until the chat shows a new message with `ending`. It looks at the stand-in, which costs the host nothing. */
async function say(chat: ChatRig, writing: RigWriting, ending: string): Promise<void> {
  const before = chat.shown().length;
  chat.write(writing);
  await eventually(() => {
    const texts = chat
      .shown()
      .slice(before)
      .map(({ text, file }) => (file ? Buffer.from(file.data).toString() : text));
    assert.ok(
      texts.some((text) => text.includes(ending)),
      `The chat shows: ${texts.join('\n').slice(-300)}`,
    );
  });
}
