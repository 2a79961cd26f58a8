/** Decides `X-Initiator`. Plans that count requests charge for each `user`, so each prompt gets exactly one. */
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';

const MAX_REMEMBERED_PROMPTS = 4096;

export type Initiator = 'user' | 'agent';

type Request = Pick<GenerateOptions, 'messages' | 'purpose' | 'sessionId'>;

/** A refused request is not counted, so a prompt stays a person's until Copilot has accepted one for it. */
export class Prompts {
  /** Only a message that entered a session counts: a plugin's own question can have a person's source too. */
  readonly #states = new BoundedMap<string, 'unannounced' | 'accepted'>(MAX_REMEMBERED_PROMPTS);
  /** By turn, because compaction after a refusal can take the prompt itself out of the history. */
  readonly #latest = new WeakMap<object, string>();

  entered(prompt: string): void {
    this.#states.set(prompt, 'unannounced');
  }

  unannouncedIn(turn: object, request: Request): string | undefined {
    if (request.purpose !== undefined || request.sessionId === undefined) return undefined;
    const prompt = this.#answeredBy(request) ?? this.#latest.get(turn);
    if (prompt === undefined || this.#states.get(prompt) !== 'unannounced') return undefined;
    this.#latest.set(turn, prompt);
    return prompt;
  }

  accepted(prompt: string): void {
    this.#states.set(prompt, 'accepted');
  }

  /** The newest prompt that has no reply yet. */
  #answeredBy({ messages }: Request): string | undefined {
    const latest = messages.findLast(({ id, role }) => role === 'assistant' || this.#states.has(id));
    return latest?.role === 'assistant' ? undefined : latest?.id;
  }
}
