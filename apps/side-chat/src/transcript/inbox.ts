/** The user's messages, followed through the agent's inbox by its logged changes. */
import type {} from '@deepseek-ai/dsh-agent';
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { SessionEventMap } from '@deepseek-ai/dsh-session';
import { shownAs } from '../composer/message.ts';
import type { Message } from './rows.ts';
import type { WaitingMessage } from './state.ts';

export class Inbox {
  /** Other senders' messages only hold their places. */
  readonly #lists = {
    'next-step': [] as (Message | undefined)[],
    'next-turn': [] as (Message | undefined)[],
  };
  readonly #accepted = new Set<string>();
  readonly #images = new Map<string, ImageAttachmentRef>();

  /** In the order in which the model will get them. */
  get waiting(): WaitingMessage[] {
    return [
      ...this.#lists['next-step'].flatMap((message) =>
        message ? { ...message, delivery: 'steer' as const } : [],
      ),
      ...this.#lists['next-turn'].flatMap((message) =>
        message ? { ...message, delivery: 'queue' as const } : [],
      ),
    ];
  }

  hasAccepted(questionId: string): boolean {
    return this.#accepted.has(questionId);
  }

  image(imageId: string): ImageAttachmentRef | undefined {
    return this.#images.get(imageId);
  }

  /** Gives the messages that a turn has taken up. One that is stopped early never logs them in any other way. */
  splice({
    target,
    start,
    removedCount = 0,
    inserted,
    outcome,
  }: SessionEventMap['agent/inbox/spliced']): Message[] {
    const removed = this.#lists[target].splice(
      start,
      removedCount,
      ...inserted.map((one) => this.#accept(one)),
    );
    return outcome === 'canceled' ? [] : removed.filter((message) => message !== undefined);
  }

  #accept(message: UserMessage): Message | undefined {
    if (message.source.kind !== 'user') return undefined;
    this.#accepted.add(message.id);
    for (const block of message.content) {
      if (block.type === 'image') this.#images.set(block.attachment.attachmentId, block.attachment);
    }
    return shownAs(message);
  }
}
