/** Finds and replaces the images in messages, those inside tool results included. Both go in the same order. */
import type { ContentBlock, Message } from '@deepseek-ai/dsh-llm';

export interface Placed {
  readonly message: Message;
  readonly attachment: Extract<ContentBlock, { type: 'image' }>['attachment'];
}

export function imagesIn(messages: readonly Message[]): Placed[] {
  const found: Placed[] = [];
  const collect = (blocks: readonly ContentBlock[], message: Message): void => {
    for (const block of blocks) {
      if (block.type === 'image') found.push({ message, attachment: block.attachment });
      else if (block.type === 'tool-result') collect(block.content, message);
    }
  };
  for (const message of messages) collect(message.content, message);
  return found;
}

/** Takes all of `imagesIn(messages)`, and puts a note in place of each that has a reason. */
export function withNotes<Each extends Placed>(
  messages: readonly Message[],
  images: readonly Each[],
  omissions: ReadonlyMap<Each, string>,
): Message[] {
  const reasons = images.map((image) => omissions.get(image)).values();
  const noted = (block: ContentBlock): ContentBlock => {
    if (block.type === 'tool-result') return { ...block, content: block.content.map(noted) };
    const reason = block.type === 'image' ? reasons.next().value : undefined;
    return reason === undefined ? block : { type: 'text', text: `[An image is left out here: ${reason}.]` };
  };
  const holders = new Set(images.map(({ message }) => message));
  return messages.map((message) =>
    holders.has(message) ? { ...message, content: message.content.map(noted) } : message,
  );
}
