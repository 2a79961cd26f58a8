/**
 * What the plugin tells a chat's model. Notes only ever join the end of the history, so the cached prefix holds.
 * The log tells which of them the model has had: a turn that ends early drops whatever it took from the inbox.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { MessageId, UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session';
import { pluginMessage } from '@dsh-tack/host';
import type { Mode } from '../transcript/state.ts';
import { modeText } from './boundary.ts';

type Topic = 'boundary' | 'catch-up' | 'kept' | Mode;

const NOTE_ID = /^side-chat-note:([a-z-]+):/;

export function noteOn(topic: Topic, session: Session, text: string): UserMessage {
  const id = `side-chat-note:${topic}:${crypto.randomUUID()}` as MessageId;
  return { ...pluginMessage(session, 'side-chat', text), id };
}

export function topicOf({ id }: UserMessage): Topic | undefined {
  return NOTE_ID.exec(id)?.[1] as Topic | undefined;
}

export class Notes {
  readonly #owed = new Map<string, UserMessage>();
  #toldMode: Topic | undefined;

  /** Put into the inbox, but not yet given to the model. */
  get owed(): UserMessage[] {
    return [...this.#owed.values()];
  }

  record(event: SessionEvent): void {
    if (event.type === 'agent/inbox/spliced') {
      for (const note of event.data.inserted.filter(topicOf)) this.#owed.set(note.id, note);
    } else if (event.type === 'user/message' && !this.#owed.delete(event.data.id)) {
      this.#toldMode = topicOf(event.data) ?? this.#toldMode;
    } else if (event.type === 'compaction/summary') {
      this.#toldMode = undefined;
    }
  }

  /** Puts what is owed before the user's next message. On its own, a note would cost a request. */
  deliver(agentCtx: Context, mode: () => Mode): void {
    agentCtx.on('agent/pre-step', async ({ agent, messages }, next) => {
      const decision = await next();
      if (decision.kind !== 'enter' || messages.length === 0) return decision;
      const onMode = this.#toldMode === mode() ? [] : [noteOn(mode(), agent.session, modeText(mode()))];
      const others = decision.messages.filter((message) => !topicOf(message));
      return { ...decision, messages: [...this.owed, ...onMode, ...others] };
    });
  }
}
