/** The host keeps the images of all sessions in one store, so only those in the chat's own messages are served. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-attachment';
import { RouteError, service } from '@dsh-tack/host';
import type { Chat } from '../chats/chat.ts';
import type { Image } from '../replies.ts';

export async function readImage(ctx: Context, chat: Chat, imageId: string): Promise<Image> {
  const ref = (await chat.open()).recorder?.inbox.image(imageId);
  if (!ref) throw new RouteError('no-image', 'This side chat has no such image. Reload the page.', 404);
  const { data } = await service(ctx, 'attachments').readImage(ref);
  return { mediaType: ref.mediaType, base64: Buffer.from(data).toString('base64') };
}
