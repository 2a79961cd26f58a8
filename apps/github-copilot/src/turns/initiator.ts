/** Decides `X-Initiator`. Plans that count requests charge for each `user`, so each prompt gets exactly one. */
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';

const MAX_REMEMBERED_PROMPTS = 4096;

export type Initiator = 'user' | 'agent';

type Request = Pick<GenerateOptions, 'messages' | 'purpose' | 'sessionId'>;

/** A refused request is not counted, so a prompt stays a person's until Copilot has accepted one for it. */
export class Prompts {
  /** Only a message that entered a session counts: a plugin's own question can have a person's source too. */
  readonly #unannounced = new BoundedMap<string, true>(MAX_REMEMBERED_PROMPTS);
  /** By turn, because compaction after a refusal can take the prompt itself out of the history. */
  readonly #latest = new WeakMap<object, string>();

  entered(prompt: string): void {
    this.#unannounced.set(prompt, true);
  }

  unannouncedIn(turn: object, request: Request, typedByPerson: boolean): string | undefined {
    if (request.purpose !== undefined || request.sessionId === undefined) return undefined;
    const prompt = promptAnsweredBy(request, typedByPerson) ?? this.#latest.get(turn);
    if (prompt === undefined || !this.#unannounced.has(prompt)) return undefined;
    this.#latest.set(turn, prompt);
    return prompt;
  }

  accepted(prompt: string): void {
    this.#unannounced.delete(prompt);
  }
}

/**
 * The id of the person's message that this request answers, if it answers one.
 * The role is no guide, since tool results have the role `user`. Nor is the source alone: a subagent's task
 * has a person's source, and differs from a message typed into that subagent only by lacking the page's call id.
 */
function promptAnsweredBy({ messages }: Request, typedByPerson: boolean): string | undefined {
  const latest = messages.findLast(({ role, source }) => role === 'assistant' || source.kind === 'user');
  if (latest?.source.kind !== 'user') return undefined;
  return typedByPerson || 'rpcId' in latest.source ? latest.id : undefined;
}
