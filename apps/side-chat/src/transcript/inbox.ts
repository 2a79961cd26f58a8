/**
 * The user's messages, followed through the agent's inbox by its logged changes.
 * The host empties the inbox when it lets go of an agent. What it drops that way still waits, for the next agent.
 */
import type { InboxTarget } from '@deepseek-ai/dsh-agent';
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { SessionEventMap } from '@deepseek-ai/dsh-session';
import { shownAs } from '../composer/message.ts';
import type { WaitingMessage } from './state.ts';

interface Entry {
  readonly target: InboxTarget;
  readonly message: UserMessage;
  readonly shown: WaitingMessage;
}

export class Inbox {
  /** Other senders' messages only hold their places. */
  readonly #lists: Record<InboxTarget, (Entry | undefined)[]> = { 'next-step': [], 'next-turn': [] };
  readonly #dropped = new Map<string, Entry>();
  readonly #accepted = new Set<string>();
  readonly #images = new Map<string, ImageAttachmentRef>();

  /** In the order in which the model will get them. */
  get waiting(): WaitingMessage[] {
    return [...this.#lists['next-step'], ...this.#lists['next-turn'], ...this.dropped].flatMap(
      (entry) => entry?.shown ?? [],
    );
  }

  get dropped(): Entry[] {
    return [...this.#dropped.values()];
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
  }: SessionEventMap['agent/inbox/spliced']): UserMessage[] {
    const removed = this.#lists[target]
      .splice(start, removedCount, ...inserted.map((message) => this.#accept(target, message)))
      .filter((entry) => entry !== undefined);
    if (outcome !== 'canceled') return removed.map(({ message }) => message);
    // What the user takes back is logged as a replacement: see `withdraw`.
    if (inserted.length === 0) for (const entry of removed) this.#dropped.set(entry.message.id, entry);
    return [];
  }

  #accept(target: InboxTarget, message: UserMessage): Entry | undefined {
    if (message.source.kind !== 'user') return undefined;
    this.#accepted.add(message.id);
    this.#dropped.delete(message.id);
    for (const block of message.content) {
      if (block.type === 'image') this.#images.set(block.attachment.attachmentId, block.attachment);
    }
    const delivery = target === 'next-step' ? 'steer' : 'queue';
    return { target, message, shown: { ...shownAs(message), delivery } };
  }
}
