/** Messages with files, against a bare fork that parses the same request and stores the same pictures. */
import assert from 'node:assert/strict';
import type { TestHost } from '@dsh-tack/testkit';
import { serveBareFork } from '../../../side-chat/bare-fork.ts';
import { times } from '../../inputs.ts';
import { routeJobs } from '../../interfaces.ts';
import type { Probe, Trial } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { ask, mainWith } from './chats.ts';
import { offerSeeingModel, PICTURES, picturesOf, SEEING, USUAL_KIB } from './pictures.ts';

const TEXT_FILES = 10;

export function attachmentProbes({ host, meter }: Rig): Probe[] {
  // The host stores a picture only once, so each sample has its own.
  const send = async (mediaType: string, make: () => Buffer[], inRequest: RegExp): Promise<Trial> => {
    await offerSeeingModel(host);
    const main = await mainWith(host);
    await host.evaluate(serveBareFork, main.id);
    const sent = (): object => carrying(mediaType, make());
    return meter.trial({
      async ours() {
        await ask(host, main, 'What are these?', sent());
        assert.match(JSON.stringify(host.model.requests.at(-1)?.body.messages), inRequest);
      },
      floor: () => host.call(`bare-fork/${main.id}/attached`, sent()),
    });
  };

  return [
    {
      feature: 'send with pictures',
      via: 'route',
      usual: [USUAL_KIB, 'KiB'],
      prepare: (size, inputs) => send('image/png', () => picturesOf(size, inputs), /data:image\/png/),
    },
    {
      feature: 'send with text files',
      via: 'route',
      usual: [180_000, 'characters'],
      prepare: (size, inputs) =>
        send(
          'text/plain',
          () => times(TEXT_FILES, () => Buffer.from(inputs.markdown(size / TEXT_FILES))),
          new RegExp(`file-${TEXT_FILES}`),
        ),
    },
    {
      feature: 'read a picture back',
      via: 'route',
      usual: [USUAL_KIB / PICTURES, 'KiB'],
      async prepare(size, inputs) {
        await offerSeeingModel(host);
        const pictures = picturesOf(size, inputs, 1);
        const chatId = await ask(
          host,
          await mainWith(host),
          'What is this?',
          carrying('image/png', pictures),
        );
        const input = { chatId, imageId: await firstImageId(host, chatId) };
        const isIt = ({ base64 }: { base64: string }): boolean => base64 === pictures[0]?.toString('base64');
        return meter.trial(await routeJobs(host, 'side-chat/image', input, isIt));
      },
    },
  ];
}

function carrying(mediaType: string, files: readonly Buffer[]): object {
  const attachments = files.map((data, index) => ({
    name: `file-${index + 1}`,
    mediaType,
    base64: data.toString('base64'),
  }));
  return { attachments, start: { model: SEEING } };
}

async function firstImageId(host: TestHost, chatId: string): Promise<string | undefined> {
  const frame = await host.call('side-chat/poll', { chats: [{ chatId }] });
  return /"imageId":"([^"]+)"/.exec(JSON.stringify(frame))?.[1];
}
