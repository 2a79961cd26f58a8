/** What a person attached, as content that an agent can take. */
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import { service } from '@dsh-tack/host';
import { sizeInWords } from '@dsh-tack/text';
import type { Channel } from '../bindings/channel.ts';
import type { Model } from '../contract.ts';
import type { Attachment } from '../platforms/incoming.ts';
import { gather, type Gathered } from './gather.ts';
import { INBOX, keepFiles } from './inbox.ts';

/** All or nothing. The message of a rejection is the reason that the chat is given. */
export async function takeAttachments(
  channel: Channel,
  attachments: readonly Attachment[],
  model: Model,
  signal: AbortSignal,
): Promise<ContentBlock[]> {
  const gathered = await gather(channel, attachments, model, signal);
  const files = gathered.flatMap(({ file }) => file ?? []);
  const images = gathered.flatMap(({ images }) => images);

  // The host cannot take an image back, so those are saved last.
  const saved = await keepFiles(channel.scope.workspace, files, async () => {
    signal.throwIfAborted();
    return images.length === 0 ? [] : [...(await service(channel.ctx, 'attachments').saveImages(images))];
  });
  return gathered.flatMap((each): ContentBlock[] => [
    ...notesOn(each).map((note) => ({ type: 'text' as const, text: `\n[${note}]\n` })),
    ...saved.splice(0, each.images.length).map((attachment) => ({ type: 'image' as const, attachment })),
  ]);
}

function notesOn({ file, images }: Gathered): string[] {
  return [
    file &&
      `Attached file, saved in the workspace: ${INBOX}/${file.name} (${sizeInWords(file.data.byteLength)})`,
    images.length > 1 &&
      `The next ${images.length} images are overlapping parts of one long picture, in order`,
  ].filter((note) => typeof note === 'string');
}
