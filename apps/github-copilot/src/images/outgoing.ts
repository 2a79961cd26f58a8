/** Replaces each image that a request cannot carry with a note, so that none can block a session. History stays. */
import type { ContentBlock, GenerateOptions, Message } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';
import { ModelFailure } from '@dsh-tack/host';
import { refusesImages, type Refusal } from '../access/refusal.ts';
import type { CopilotModel } from '../models/model.ts';
import { omissionsAmong, type Image } from './admission.ts';

const MAX_REMEMBERED_REFUSALS = 4096;

type Request = Pick<GenerateOptions, 'messages' | 'purpose'>;

interface Found extends Image {
  readonly message: Message;
  /** With the message in it, so that the same file gets another chance when it is attached or read again. */
  readonly key: string;
}

export interface OutgoingImages {
  readonly messages: Message[];
  readonly count: number;
  /** Learns which of the images to leave out from now on. */
  readonly onRefusal: (refusal: Refusal) => void;
}

const refusedKeys = new BoundedMap<string, true>(MAX_REMEMBERED_REFUSALS);

export function admitImages(request: Request, model: CopilotModel, requestBytes: number): OutgoingImages {
  const prompt = unansweredPromptIn(request);
  const found: Found[] = [];
  const collect = (blocks: readonly ContentBlock[], message: Message): void => {
    for (const block of blocks) {
      if (block.type === 'tool-result') collect(block.content, message);
      if (block.type !== 'image') continue;
      const { attachmentId, mediaType, bytes } = block.attachment;
      const key = `${model.id} ${message.id} ${attachmentId}`;
      found.push({ message, key, mediaType, bytes, refused: message !== prompt && refusedKeys.has(key) });
    }
  };
  for (const message of request.messages) collect(message.content, message);

  const omissions = omissionsAmong(found, { ...model, requestBytes });
  for (const [{ message }, reason] of omissions) if (message === prompt) throw unfit(model, reason);
  const sent = found.filter((image) => !omissions.has(image));
  return {
    messages: omissions.size === 0 ? request.messages : withNotes(request.messages, found, omissions),
    count: sent.length,
    onRefusal(refusal) {
      for (const { key } of blamedFor(refusal, sent)) refusedKeys.set(key, true);
    },
  };
}

/** To answer a person's new message without its image would cost a request and mislead them. */
function unansweredPromptIn({ messages, purpose }: Request): Message | undefined {
  if (purpose !== undefined) return undefined;
  const latest = messages.findLast(({ role, source }) => role === 'assistant' || source.kind === 'user');
  return latest?.role === 'user' ? latest : undefined;
}

function unfit({ id }: CopilotModel, reason: string): ModelFailure {
  return new ModelFailure({
    code: 'UNSUPPORTED_CONTENT',
    message: `An image in your message cannot go to ${id}: ${reason}. Attach another, pick another model, or send a message to go on without it.`,
  });
}

/** Copilot states no byte limit, so each request that is too large, and mostly images, costs the older half. */
function blamedFor(refusal: Refusal, sent: readonly Found[]): readonly Found[] {
  if (refusesImages(refusal)) return sent;
  const { images = 0, total = 0 } = refusal.request?.composition ?? {};
  return refusal.status === 413 && 2 * images > total ? sent.slice(0, Math.ceil(sent.length / 2)) : [];
}

function withNotes(
  messages: readonly Message[],
  found: readonly Found[],
  omissions: ReadonlyMap<Found, string>,
): Message[] {
  const reasons = found.map((image) => omissions.get(image)).values();
  const noted = (block: ContentBlock): ContentBlock => {
    if (block.type === 'tool-result') return { ...block, content: block.content.map(noted) };
    const reason = block.type === 'image' ? reasons.next().value : undefined;
    return reason === undefined ? block : { type: 'text', text: `[An image is left out here: ${reason}.]` };
  };
  const holders = new Set(found.map(({ message }) => message));
  return messages.map((message) =>
    holders.has(message) ? { ...message, content: message.content.map(noted) } : message,
  );
}
