/** Downloads a message's attachments and judges each by its bytes. Nothing is stored yet. */
import { randomBytes } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import type { ImageAttachmentLimits } from '@deepseek-ai/dsh-attachment';
import { service } from '@dsh-tack/host';
import PQueue, { TimeoutError } from 'p-queue';
import type { Channel } from '../bindings/channel.ts';
import type { Model } from '../contract.ts';
import type { Attachment } from '../platforms/incoming.ts';
import { checkStatedSizes, downloadAll, type Download } from './download.ts';
import { safeName } from './file-names.ts';
import type { InboxFile } from './inbox.ts';
import { fitPicture } from './pictures/fit.ts';
import { isPicture, type HostImage } from './pictures/source.ts';
import { canSee } from './sight.ts';
import { inTurn, unreadable } from './unusable.ts';

/** For the whole process, because a message's bytes are in memory until all of it has been judged. */
const messages = new PQueue({ concurrency: 8, timeout: 600_000 });

/** A picture that was sent as a file has both. */
export interface Gathered {
  readonly file: InboxFile | undefined;
  readonly images: readonly HostImage[];
}

export async function gather(
  channel: Channel,
  attachments: readonly Attachment[],
  model: Model,
  signal: AbortSignal,
): Promise<Gathered[]> {
  await checkStatedSizes(attachments);
  const run = async (until: AbortSignal): Promise<Gathered[]> =>
    judge(channel.ctx, await downloadAll(channel.connection, attachments, until), model, until);
  try {
    return await messages.add((task) => run(task.signal ?? signal), { signal });
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
  }
  throw new Error('The attachments took too long to fetch. Send them again, or fewer at a time.');
}

async function judge(
  ctx: Context,
  downloads: readonly Download[],
  model: Model,
  signal: AbortSignal,
): Promise<Gathered[]> {
  const pictures = downloads.filter(({ type }) => isPicture(type?.mime)).length;
  const limits = pictures === 0 ? undefined : await limitsFor(ctx, model, pictures, signal);

  return inTurn(downloads, async ({ kind, name, data, type }) => {
    const file = { name: safeName(name, type?.ext, randomBytes(4).toString('hex')), data };
    if (limits && type && isPicture(type.mime)) {
      const images = await fitPicture({ data, mediaType: type.mime }, limits, pictures, signal);
      return { file: kind === 'file' ? file : undefined, images };
    }
    // SVG is text, so it has no signature.
    if (kind === 'image' && type === undefined && !/\.svg$/i.test(file.name)) throw unreadable();
    return { file, images: [] };
  });
}

async function limitsFor(
  ctx: Context,
  model: Model,
  pictures: number,
  signal: AbortSignal,
): Promise<ImageAttachmentLimits> {
  if (!(await canSee(ctx, model, signal))) {
    throw new Error(
      `The model ${model.model} cannot see pictures. Choose another with /model, or describe it in words.`,
    );
  }
  const { imageLimits } = service(ctx, 'attachments');
  if (pictures > imageLimits.maxImagesPerMessage) {
    throw new Error(
      `DSH takes at most ${imageLimits.maxImagesPerMessage} pictures in a message. Send fewer at a time.`,
    );
  }
  return imageLimits;
}
