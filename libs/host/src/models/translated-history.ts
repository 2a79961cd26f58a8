/**
 * Spares the host from translating a session's whole history to pi-ai at every step, as messages never change.
 * What is kept runs from one reply to just before another, so no tool result is parted from its call.
 */
import type { Message } from '@deepseek-ai/dsh-llm';

interface Spoken {
  readonly role: string;
}

export interface Shortened {
  /** What is left for the host to translate. */
  readonly messages: Message[];
  /** Makes the whole history of that translation. */
  readonly complete: <Translated extends Spoken>(translated: Translated[], keep: boolean) => Translated[];
}

const isReply = ({ role }: Spoken): boolean => role === 'assistant';

export class TranslatedHistory {
  #kept: { readonly from: readonly Message[]; readonly to: readonly Spoken[] } = { from: [], to: [] };

  shorten(messages: Message[]): Shortened {
    const first = messages.findIndex(isReply);
    if (first < 0) return { messages, complete: (translated) => translated };

    const { from, to } = this.#continuesAt(messages, first) ? this.#kept : { from: [], to: [] };
    const rest = messages.toSpliced(first, from.length);
    return {
      messages: rest,
      complete: (translated, keep) => {
        const at = translated.findIndex(isReply);
        const whole = translated.slice(0, at).concat(to as typeof translated, translated.slice(at));
        // A system message can bear on more than its own place in the request.
        if (keep && rest.findLastIndex(({ role }) => role === 'system') < first) {
          this.#kept = {
            from: messages.slice(first, messages.findLastIndex(isReply)),
            to: whole.slice(at, whole.findLastIndex(isReply)),
          };
        }
        return whole;
      },
    };
  }

  #continuesAt(messages: readonly Message[], first: number): boolean {
    const { from } = this.#kept;
    const next = messages[first + from.length];
    return (
      next !== undefined && isReply(next) && from.every((message, at) => message === messages[first + at])
    );
  }
}
