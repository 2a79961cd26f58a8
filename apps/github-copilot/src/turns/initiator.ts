/** Decides `X-Initiator`. Plans that count requests charge for each `user`, so each prompt gets exactly one. */
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';

const MAX_REMEMBERED_SESSIONS = 4096;

export type Initiator = 'user' | 'agent';

type Request = Pick<GenerateOptions, 'messages' | 'purpose' | 'sessionId'>;

/** A refused request is not counted, so a prompt stays a person's until Copilot has accepted one for it. */
export class Prompts {
  /**
   * Each session's newest prompt, which speaks for any before it.
   * Only a message that entered a session counts: a plugin's own question can have a person's source too.
   */
  readonly #unannounced = new BoundedMap<string | undefined, string>(MAX_REMEMBERED_SESSIONS);
  /** By turn, because compaction after a refusal can take the prompt itself out of the history. */
  readonly #latest = new WeakMap<object, string>();

  entered(session: string, prompt: string): void {
    this.#unannounced.set(session, prompt);
  }

  unannouncedIn(turn: object, { purpose, sessionId, messages }: Request): string | undefined {
    const prompt = this.#unannounced.get(sessionId);
    if (purpose !== undefined || prompt === undefined) return undefined;
    const hasNoReply =
      messages.findLast(({ id, role }) => role === 'assistant' || id === prompt)?.id === prompt;
    if (!hasNoReply && this.#latest.get(turn) !== prompt) return undefined;
    this.#latest.set(turn, prompt);
    return prompt;
  }

  accepted(session: string | undefined, prompt: string): void {
    if (this.#unannounced.get(session) === prompt) this.#unannounced.delete(session);
  }
}
