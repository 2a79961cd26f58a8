/** A picture from the chat, up to the size of a phone's photo. It is converted in threads, so all of them are timed. */
import assert from 'node:assert/strict';
import { crc32, deflateSync } from 'node:zlib';
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings';
import type { ChatRig, RigWriting } from '@dsh-tack/stand-ins/chat-rig';
import type { TestHost } from '@dsh-tack/testkit';
import { takeTurn } from '../../interfaces.ts';
import type { Probe } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { END, say, settled, startAfresh } from './talk.ts';
import { writeAttachments } from './tasks.ts';

const SIGHTED = 'sighted';

export function pictureProbe({ host, meter }: Rig, platform: string, chat: ChatRig): Probe {
  return {
    feature: `${platform} picture`,
    via: 'chat',
    usual: [1200, 'kilopixels'],
    isVariant: true,
    async prepare(size, inputs) {
      const data = pngOf(size * 1000, inputs.markdown(5000));
      const writing: RigWriting = { text: 'Look', attachments: [{ kind: 'image', name: 'photo.png', data }] };
      await offerSight(host);
      const bare = await startAfresh(host, chat);
      return meter.trial({
        clock: 'cpuUsage',
        // Every request would repeat the pictures of the earlier rounds.
        async before() {
          await settled(host);
          await say(chat, { text: '/new' }, '');
          await say(chat, { text: `/model ${SIGHTED}` }, 'now uses');
        },
        async ours() {
          await say(chat, writing, END);
          assert.ok(host.model.requests.some(({ body }) => JSON.stringify(body).includes('"image_url"')));
        },
        async floor() {
          await writeAttachments(host, writing);
          await takeTurn(host, bare, 'Look');
        },
      });
    },
  };
}

async function offerSight(host: TestHost): Promise<void> {
  await host.evaluate(async ({ settings }, id) => {
    const namespace = 'llm-deepseek' as SettingsNamespace;
    const { models } = settings.get(namespace) as { models: { id: string }[] };
    const others = models.filter((model) => model.id !== id);
    await settings.update(namespace, { models: [...others, { id, inputModalities: ['text', 'image'] }] });
  }, SIGHTED);
}

/** A 4:3 PNG whose pixels repeat the bytes of `pattern`. */
function pngOf(pixels: number, pattern: string): Buffer {
  const height = Math.round(Math.sqrt(pixels * 0.75));
  const width = Math.round(pixels / height);
  const rowBytes = 1 + 3 * width;
  const rows = Buffer.alloc(rowBytes * height, pattern);
  // Each row starts with the number of its filter.
  for (let row = 0; row < height; row += 1) rows[row * rowBytes] = 0;
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 2, 0, 0, 0])]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const typed = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), typed, uint32(crc32(typed))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
