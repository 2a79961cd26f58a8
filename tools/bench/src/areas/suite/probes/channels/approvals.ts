/** Turns that wait for the chat's approval, against a bare turn that runs a tool without asking. */
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ChatRig } from '@dsh-tack/stand-ins/chat-rig';
import type { TestHost } from '@dsh-tack/testkit';
import { takeTurn } from '../../interfaces.ts';
import type { Probe } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { END, say, settled, shownAfter, startAfresh } from './talk.ts';

const ESCALATION = { sandbox_permissions: 'danger-full-access', justification: 'It needs the network.' };
const RAN = 'It ran';

export function approvalProbes({ host, meter }: Rig, platform: string, chat: ChatRig): Probe[] {
  const approve = async (): Promise<void> => {
    const card = await say(chat, { text: 'Do it' }, 'Reply “yes');
    const text = /yes Z\d+/.exec(card)?.[0] ?? '';
    await shownAfter(chat, () => (chat.tap ? chat.tap('Allow') : chat.write({ text })), END);
  };
  const before = (): Promise<void> => settled(host);
  return [
    {
      feature: `${platform} approval`,
      via: 'chat',
      usual: [1000, 'characters'],
      isVariant: true,
      async prepare(size, inputs) {
        const bare = await startAfresh(host, chat);
        const command = `echo ${RAN} # ${inputs.markdown(size).replaceAll('\n', ' ')}`;
        const run = { command, description: 'Run it' };
        return meter.trial({
          before,
          ours() {
            callOnce(host, 'bash', { ...run, ...ESCALATION }, RAN);
            return approve();
          },
          floor() {
            callOnce(host, 'bash', run, RAN);
            return takeTurn(host, bare, 'Do it');
          },
        });
      },
    },
    {
      feature: `${platform} channel_send_media`,
      via: 'tool',
      // Ten times this is nearly the most that Discord takes.
      usual: [1000, 'kB'],
      isVariant: true,
      async prepare(size, inputs) {
        const bare = await startAfresh(host, chat);
        const path = join(host.workspace, 'report.md');
        await writeFile(path, Buffer.alloc(size * 1000, inputs.markdown(5000)));
        return meter.trial({
          before,
          async ours() {
            callOnce(host, 'channel_send_media', { path }, 'Sent');
            await approve();
            assert.equal(chat.shown().findLast(({ file }) => file)?.file?.data.length, size * 1000);
          },
          async floor() {
            host.model.script = () => END;
            await host.evaluate(
              async (_ctx, file) =>
                (await process.getBuiltinModule('node:fs/promises').readFile(file)).length,
              path,
            );
            await takeTurn(host, bare, 'Do it');
          },
        });
      },
    },
  ];
}

/** The model ends with `END` only if the tool's result holds `expected`. */
function callOnce(host: TestHost, name: string, args: object, expected: string): void {
  host.model.script = ({ toolResults: [result] }) => {
    if (result === undefined) return { toolCalls: [{ name, arguments: args }] };
    return result.includes(expected) ? END : result;
  };
}
