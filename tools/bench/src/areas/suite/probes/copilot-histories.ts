/** Turns whose history Copilot cannot be sent as it is stored: with images, or after it has refused the reasoning. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import type { TestSession } from '@dsh-tack/testkit';
import { times } from '../inputs.ts';
import { takeTurn } from '../interfaces.ts';
import type { Probe } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { sessionWith } from '../sessions.ts';

const MODEL = 'rowan-responses';
/** A screenshot. Thirty of them nearly fill `chatMaxRequestImageBytes`. */
const IMAGE_BYTES = 500_000;
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

export function historyProbes({ host, meter, copilot }: Rig): Probe[] {
  const { chats } = copilot;
  const ownAndStock = async (): Promise<[TestSession, TestSession]> => {
    chats.script = host.model.script = () => 'OK';
    return [await sessionWith(host, [], MODEL), await sessionWith(host, [])];
  };

  return [
    {
      feature: 'images',
      via: 'turn',
      isVariant: true,
      usual: [3, 'images'],
      async prepare(size, inputs) {
        const [own, stock] = await ownAndStock();
        // Readers ignore what follows a PNG's end.
        for (const png of times(size, () => Buffer.concat([PIXEL, randomBytes(IMAGE_BYTES)]))) {
          const content = [{ type: 'image', mediaType: 'image/png', data: png.toString('base64') }];
          await host.rpc('session.prompt', { sessionId: own.id, mode: 'queue', content });
          await own.finishedTurn();
        }
        return meter.trial({
          async ours() {
            await takeTurn(host, own, inputs.line());
            assert.equal(chats.log.splice(0).at(-1)?.images.length, size);
          },
          floor: () => takeTurn(host, stock, inputs.line()),
        });
      },
    },
    {
      feature: 'continuation',
      via: 'turn',
      isVariant: true,
      usual: [20, 'replies'],
      async prepare(size, inputs) {
        const [own, stock] = await ownAndStock();
        for (const prompt of times(size, () => inputs.markdown(150))) {
          for (const session of [own, stock]) await takeTurn(host, session, prompt);
        }
        return {
          async ours() {
            chats.scopes.reconnect(copilot.account);
            assert.match(JSON.stringify((await own.ask(inputs.line())).reason), /COPILOT_REPLAY_SCOPE/);
            chats.log.length = 0;
            return meter.cpuOf(() => takeTurn(host, own, inputs.line()));
          },
          floor: () => meter.cpuOf(() => takeTurn(host, stock, inputs.line())),
        };
      },
    },
  ];
}
