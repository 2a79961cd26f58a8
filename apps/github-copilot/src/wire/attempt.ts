/** Watches one chat request on its way. pi-ai reduces every failure to text, so the facts are kept here. */
import type { LlmFailure, ProviderRequestId } from '@deepseek-ai/dsh-llm';
import { safeMessage } from '@dsh-tack/credentials';
import { ModelFailure } from '@dsh-tack/host';
import { HttpFailure } from '@dsh-tack/http';
import type { CopilotRequest, Delivery } from '../access/copilot-api.ts';
import { asModelFailure, BROKE_OFF } from '../access/failures.ts';
import { FOREIGN_REASONING, REPLAY_SCOPE } from '../access/meanings.ts';
import { quoted, requestIdOf } from '../access/refusal.ts';
import type { Outcome } from '../turns/call.ts';
import { deadlinesOf } from './deadlines.ts';
import { EVENT_TOO_LARGE } from './event-limit.ts';
import type { WireSettings } from './settings.ts';

/** As pi-ai and `JSON.parse` put it. An error of Copilot's own that speaks of JSON would only be paid for again. */
const CUT_SHORT =
  /stream ended|could not parse anthropic sse|end of JSON input|JSON at position|is not valid JSON$/i;
/** On Chat Completions, Copilot can end a reply with the finish reason `error`. */
const SERVER_FAULT = /overloaded|server_error|api_error|finish_reason: error/i;

export class Attempt implements Outcome {
  delivery: Delivery = 'unsent';
  requestId: string | undefined;
  headers: Headers | undefined;
  error: ModelFailure | undefined;
  #reply: Response | undefined;
  readonly #send: (request: CopilotRequest) => Promise<Response>;

  constructor(send: (request: CopilotRequest) => Promise<Response>) {
    this.#send = send;
  }

  readonly send = async (request: CopilotRequest): Promise<Response> => {
    this.error = undefined;
    try {
      return (this.#reply = await this.#send({ ...request, onDelivery: this.#note }));
    } catch (error) {
      throw (this.error = asModelFailure(error));
    }
  };

  readonly #note = (delivery: Delivery, headers?: Headers): void => {
    this.delivery = delivery;
    this.headers = headers;
    this.requestId = headers && requestIdOf(headers);
  };

  /** Replaces the host's guess from pi-ai's text with what is known. */
  async explain(guess: LlmFailure): Promise<LlmFailure> {
    // Cancelling a stream that has broken gives the error it broke with, at no cost to replies that go well.
    await this.#reply?.body?.cancel().catch((error: unknown) => {
      if (error instanceof HttpFailure) this.error = asModelFailure(error);
    });
    return {
      ...(this.requestId !== undefined && { requestId: this.requestId as ProviderRequestId }),
      ...(this.error?.failure ?? failureInStream(guess)),
    };
  }
}

/** The host's translation throws errors of its own class, whose codes it acts on. */
export function explainThrown(error: unknown, settings: WireSettings): ModelFailure {
  if (error instanceof ModelFailure) return error;
  const code = (error as Partial<ModelFailure> | undefined)?.failure?.code;
  if (code === undefined) return asModelFailure(error);
  const silence = `Copilot sent no output for ${deadlinesOf(settings).silenceMs / 1000} s. Try again, or raise chatStreamIdleTimeoutMs.`;
  return new ModelFailure({ code, message: code === 'TIMEOUT' ? silence : safeMessage(error) });
}

/** A reply that began well and then went wrong, with no status to go by. */
function failureInStream({ code, message }: LlmFailure): LlmFailure {
  if (message.includes(EVENT_TOO_LARGE.message)) return EVENT_TOO_LARGE;
  if (CUT_SHORT.test(message)) return BROKE_OFF;
  if (/content_filter/.test(message)) {
    return {
      code: 'CONTENT_FILTER',
      message: 'Copilot’s content filter stopped the reply. Rephrase the request.',
    };
  }
  return {
    code: FOREIGN_REASONING.test(message) ? REPLAY_SCOPE : SERVER_FAULT.test(message) ? 'SERVER' : code,
    message: `Copilot could not finish the reply (${quoted(message)}). Try again, or pick another model.`,
  };
}
