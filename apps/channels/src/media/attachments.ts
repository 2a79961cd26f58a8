/** What a person attached, as content that an agent can take. */
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { Channel } from '../bindings/channel.ts';
import type { Model } from '../contract.ts';
import type { Attachment } from '../platforms/incoming.ts';

/** All or nothing. The message of a rejection is the reason that the chat is given. */
export function takeAttachments(
  _channel: Channel,
  _attachments: readonly Attachment[],
  _model: Model,
  _signal: AbortSignal,
): Promise<ContentBlock[]> {
  return Promise.reject(new Error('attachments cannot be read here'));
}
