/** From a chat's message to the end of its reply, against a bare turn and the bare requests. */
import { join } from 'node:path';
import type { ChatRig, RigWriting } from '@dsh-tack/stand-ins/chat-rig';
import type { TestHost } from '@dsh-tack/testkit';
import type { Inputs } from '../../inputs.ts';
import { takeTurn } from '../../interfaces.ts';
import type { Probe, Trial } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { END, say, settled, startAfresh } from './talk.ts';

export function taskProbes({ host, meter }: Rig, platform: string, chat: ChatRig): Probe[] {
  const task = async (writing: RigWriting, reply = ''): Promise<Trial> => {
    const bare = await startAfresh(host, chat);
    host.model.script = () => `${reply}\n\n${END}`;
    return meter.trial({
      before: () => settled(host),
      ours: () => say(chat, writing, END),
      async floor() {
        await writeAttachments(host, writing);
        await takeTurn(host, bare, writing.text);
      },
    });
  };
  return [
    {
      feature: `${platform} message`,
      via: 'chat',
      usual: [200, 'characters'],
      prepare: (size, inputs) => task({ text: inputs.markdown(size) }),
    },
    {
      feature: `${platform} long reply`,
      via: 'chat',
      usual: [1500, 'characters'],
      prepare: (size, inputs) => task({ text: 'Explain' }, inputs.markdown(size)),
    },
    {
      feature: `${platform} dense reply`,
      via: 'chat',
      // Ten times this is nearly the longest answer, or the ten sends that Weixin allows.
      usual: [platform === 'weixin' ? 3000 : 9900, 'characters'],
      isVariant: true,
      prepare: (size, inputs) => task({ text: 'Explain' }, marks(size, inputs)),
    },
    {
      feature: `${platform} attachment`,
      via: 'chat',
      usual: [300, 'kB'],
      prepare: (size, inputs) => {
        const data = Buffer.alloc(size * 1000, inputs.markdown(5000));
        return task({ text: 'Read this', attachments: [{ kind: 'file', name: 'notes.md', data }] });
      },
    },
    {
      feature: `${platform} /status`,
      via: 'command',
      prepare: () =>
        meter.trial({ before: () => settled(host), ours: () => say(chat, { text: '/status' }, '') }),
    },
  ];
}

export async function writeAttachments(host: TestHost, { attachments = [] }: RigWriting): Promise<void> {
  for (const { name, data } of attachments) {
    await host.evaluate(
      (_ctx, { path, bytes }) =>
        process.getBuiltinModule('node:fs/promises').writeFile(path, Buffer.alloc(bytes)),
      { path: join(host.workspace, name), bytes: data.length },
    );
  }
}

/** One paragraph, in which every word has a style. */
function marks(length: number, inputs: Inputs): string {
  let text = '';
  while (text.length < length) {
    for (const mark of ['*', '**', '`', '~~']) text += `${mark}${inputs.line(1)}${mark} `;
  }
  return text.slice(0, length).toWellFormed();
}
