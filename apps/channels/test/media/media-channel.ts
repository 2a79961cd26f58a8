/** A channel on a rig, with ways to pass files in both directions. Its workspace holds `report.txt`. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startRig as startTelegramRig } from '@dsh-tack/stand-ins/telegram';
import { startChannel, useRig } from '../channel.ts';
import { lookAt } from './samples.ts';

export const FULL_ACCESS = { permissionPreset: 'danger-full-access' };
export const TOOL = 'channel_send_media';
export const REPORT = 'Sales rose by a third.';

/** Given a task from `taskOf`, the model calls the tool and repeats its result. */
function script({ prompt, toolResults }) {
  const args = prompt.match(/send (\{.*\})/)?.[1];
  return toolResults[0] ?? (args ? { toolCalls: [{ name: TOOL, arguments: JSON.parse(args) }] } : 'Seen');
}

export const taskOf = (path, more = {}) => `send ${JSON.stringify({ path, ...more })}`;

export const file = async (data, name) => ({ kind: 'file', name, data: Buffer.from(await data) });

export async function startMediaChannel(binding = {}, startRig = startTelegramRig) {
  const rig = await useRig(startRig);
  const channel = await startChannel({ rig, binding, script });
  const { host } = channel;
  const put = (name, data) => writeFile(join(host.workspace, name), data);
  await put('report.txt', REPORT);
  return {
    ...channel,
    put,
    send: async (...attachments) => channel.ask('Look', { attachments: await Promise.all(attachments) }),
    giveSight: () =>
      host.evaluate((ctx) =>
        ctx.settings.update('llm-deepseek', {
          models: [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }, { id: 'blind' }],
        }),
      ),
    /** In the last request, oldest first. */
    pictures: () =>
      Promise.all(
        host.model.requests
          .at(-1)
          .body.messages.flatMap(({ content }) => content)
          .filter((part) => part?.image_url)
          .map((part) => lookAt(Buffer.from(part.image_url.url.split(',')[1], 'base64'))),
      ),
    /** Those that the last task names. */
    savedFiles: () =>
      Promise.all(
        (host.model.requests.at(-1).prompt.match(/\.dsh-inbox\/\S+/g) ?? []).map(async (path) => ({
          path,
          data: await readFile(join(host.workspace, path)),
        })),
      ),
    sentFiles: () =>
      rig.shown().flatMap(({ file }) => (file ? { ...file, data: Buffer.from(file.data) } : [])),
    /** Gives what the model was told. `meanwhile` runs while the call is open. */
    call: async (path, more = {}, meanwhile = () => undefined) => {
      const before = host.model.requests.length;
      channel.write(taskOf(path, more));
      await meanwhile();
      await channel.modelCalls(before + 2);
      await channel.quiet();
      return host.model.requests.at(-1).toolResults[0];
    },
  };
}
