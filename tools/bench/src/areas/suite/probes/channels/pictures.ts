/** A picture from the chat, which at its largest is cut into pieces. It is converted in threads, so all of them are timed. */
import assert from 'node:assert/strict';
import type { ChatRig, RigWriting } from '@dsh-tack/stand-ins/chat-rig';
import { takeTurn } from '../../interfaces.ts';
import type { Probe } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { offerSeeingModel, picturesOf, SEEING } from '../side-chat/pictures.ts';
import { END, say, settled, startAfresh } from './talk.ts';
import { writeAttachments } from './tasks.ts';

/** A PNG's signature and header come first. This is a `tEXt` chunk, "Software: Phone", with its length and checksum. */
const HEADER_BYTES = 33;
const COMMENT = Buffer.from('0000000e74455874536f6674776172650050686f6e65ebfe5546', 'hex');

export function pictureProbe({ host, meter }: Rig, platform: string, chat: ChatRig): Probe {
  return {
    feature: `${platform} picture`,
    via: 'chat',
    usual: [1500, 'KiB'],
    isVariant: true,
    async prepare(size, inputs) {
      const data = withComment(Buffer.concat(picturesOf(size, inputs, 1)));
      const writing: RigWriting = { text: 'Look', attachments: [{ kind: 'image', name: 'photo.png', data }] };
      await offerSeeingModel(host);
      const bare = await startAfresh(host, chat);
      return meter.trial({
        clock: 'cpuUsage',
        // Every request would repeat the pictures of the earlier rounds.
        async before() {
          await settled(host);
          await say(chat, { text: '/new' }, '');
          await say(chat, { text: `/model ${SEEING.model}` }, 'now uses');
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

/** Without metadata to remove, a small picture would be passed on as it is, and each size would be another job. */
function withComment(png: Buffer): Buffer {
  return Buffer.concat([png.subarray(0, HEADER_BYTES), COMMENT, png.subarray(HEADER_BYTES)]);
}
