/** Pictures of a chosen size, and a model that can see them. */
import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings';
import type { TestHost } from '@dsh-tack/testkit';
import { times, type Inputs } from '../../inputs.ts';

const WIDTH = 1000;
const ROW_BYTES = 1 + 3 * WIDTH;
const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];

/** Ten times this is just under the 20 MiB that a message takes, in the fewest pictures that the host allows. */
export const USUAL_KIB = 2040;
export const PICTURES = 6;

export const SEEING = { provider: 'deepseek-official', model: 'seeing' };

export async function offerSeeingModel(host: TestHost): Promise<void> {
  await host.evaluate(async (ctx, id) => {
    const section = 'llm-deepseek' as SettingsNamespace;
    const { models } = ctx.settings.get(section) as { models: { id: string }[] };
    if (models.some((model) => model.id === id)) return;
    await ctx.settings.update(section, { models: [...models, { id, inputModalities: ['text', 'image'] }] });
  }, SEEING.model);
}

/** They come to nearly this size in all. */
export function picturesOf(kib: number, inputs: Inputs, count = PICTURES): Buffer[] {
  return times(count, () => noisePng(Math.floor((kib * 1024) / count / ROW_BYTES), inputs.name()));
}

function noisePng(height: number, seed: string): Buffer {
  const rows = createHash('shake128', { outputLength: height * ROW_BYTES })
    .update(seed)
    .digest();
  // Each row begins with its filter, which is none.
  for (let row = 0; row < height; row += 1) rows[row * ROW_BYTES] = 0;
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(height), Buffer.from(EIGHT_BIT_RGB)])),
    chunk('IDAT', deflateSync(rows, { level: 0 })),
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
