/** Replaces each image that a request cannot carry with a note, so that none can block a session. History stays. */
import type { GenerateOptions, Message } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';
import { ModelFailure } from '@dsh-tack/host';
import { refusesImages, type Refusal } from '../access/refusal.ts';
import type { CopilotModel } from '../models/model.ts';
import { omissionsAmong } from './admission.ts';
import { imagesIn, withNotes } from './blocks.ts';

const MAX_REMEMBERED_REFUSALS = 4096;

type Request = Pick<GenerateOptions, 'messages' | 'purpose'>;

export interface OutgoingImages {
  readonly messages: Message[];
  readonly count: number;
  /** Learns which of the images to leave out from now on. */
  readonly onRefusal: (refusal: Refusal) => void;
}

const refusedKeys = new BoundedMap<string, true>(MAX_REMEMBERED_REFUSALS);

export function admitImages(request: Request, model: CopilotModel, requestBytes: number): OutgoingImages {
  const objection = objectionToPrompt(request, model, requestBytes);
  if (objection) throw objection;

  const prompt = unansweredPromptIn(request);
  const found = imagesIn(request.messages).map(({ message, attachment }) => {
    // With the message in the key, the same file gets another chance when it is attached or read again.
    const key = `${model.id} ${message.id} ${attachment.attachmentId}`;
    return { message, attachment, key, refused: message !== prompt && refusedKeys.has(key) };
  });
  const omissions = omissionsAmong(found, { ...model, requestBytes });
  const sent = found.filter((image) => !omissions.has(image));
  return {
    messages: omissions.size === 0 ? request.messages : withNotes(request.messages, found, omissions),
    count: sent.length,
    onRefusal(refusal) {
      for (const { key } of sent.slice(0, blamedFor(refusal, sent.length))) refusedKeys.set(key, true);
    },
  };
}

/** To answer a person's new message without one of its images would cost a request and mislead them. */
export function objectionToPrompt(
  request: Request,
  model: CopilotModel,
  requestBytes: number,
): ModelFailure | undefined {
  const prompt = unansweredPromptIn(request);
  const [reason] = omissionsAmong(imagesIn(prompt ? [prompt] : []), { ...model, requestBytes }).values();
  if (reason === undefined) return undefined;
  return new ModelFailure({
    code: 'UNSUPPORTED_CONTENT',
    message: `An image in your message cannot go to ${model.id}: ${reason}. Attach another, pick another model, or send a message to go on without it.`,
  });
}

function unansweredPromptIn({ messages, purpose }: Request): Message | undefined {
  if (purpose !== undefined) return undefined;
  const latest = messages.findLast(({ role, source }) => role === 'assistant' || source.kind === 'user');
  return latest?.role === 'user' ? latest : undefined;
}

/** Copilot states no byte limit, so each request that is too large, and mostly images, costs the older half. */
function blamedFor(refusal: Refusal, count: number): number {
  if (refusesImages(refusal)) return count;
  const { images = 0, total = 0 } = refusal.request?.composition ?? {};
  return refusal.status === 413 && 2 * images > total ? Math.ceil(count / 2) : 0;
}
