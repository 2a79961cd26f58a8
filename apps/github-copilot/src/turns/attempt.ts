/** Watches one chat request on its way. pi-ai reduces every failure to text, so the facts are kept here. */
import type { LlmFailure, ProviderRequestId } from '@deepseek-ai/dsh-llm';
import { scrub } from '@dsh-tack/credentials';
import type { ModelFailure } from '@dsh-tack/host';
import type { CopilotRequest, Delivery } from '../access/copilot-api.ts';
import { asModelFailure } from '../access/failures.ts';
import { requestIdOf } from '../access/refusal.ts';

const MAX_DETAIL_LENGTH = 300;

export class Attempt {
  delivery: Delivery = 'unsent';
  requestId: string | undefined;
  error: ModelFailure | undefined;
  readonly #send: (request: CopilotRequest) => Promise<Response>;

  constructor(send: (request: CopilotRequest) => Promise<Response>) {
    this.#send = send;
  }

  readonly send = async (request: CopilotRequest): Promise<Response> => {
    try {
      const reply = await this.#send({ ...request, onDelivery: (delivery) => (this.delivery = delivery) });
      this.requestId = requestIdOf(reply.headers);
      return new Response(reply.body && ReadableStream.from(this.#watch(reply.body, request)), reply);
    } catch (error) {
      throw this.#noted(error, request);
    }
  };

  /** Replaces the host's guess from pi-ai's text with what is known. */
  explain(guess: LlmFailure): LlmFailure {
    return {
      ...(this.requestId !== undefined && { requestId: this.requestId as ProviderRequestId }),
      ...(this.error?.failure ?? failureInStream(guess)),
    };
  }

  async *#watch(body: AsyncIterable<Uint8Array>, request: CopilotRequest): AsyncGenerator<Uint8Array> {
    try {
      yield* body;
    } catch (error) {
      throw this.#noted(error, request);
    }
  }

  /** An abort is no cause: the SDKs abort a request themselves once they have read an error in its stream. */
  #noted(error: unknown, { signal }: CopilotRequest): unknown {
    if (signal?.aborted !== true) this.error = asModelFailure(error);
    return error;
  }
}

/** A reply that began well and then went wrong, with no status to go by. */
function failureInStream({ code, message }: LlmFailure): LlmFailure {
  if (/stream ended|could not parse|\bJSON\b/i.test(message)) {
    return { code: 'TRANSPORT', message: 'Copilot’s reply broke off before its end. Try again in a moment.' };
  }
  const detail = scrub(message).slice(0, MAX_DETAIL_LENGTH);
  if (/content_filter/.test(message)) {
    return {
      code: 'CONTENT_FILTER',
      message: 'Copilot’s content filter stopped the reply. Rephrase the request.',
    };
  }
  return {
    code: /overloaded|server_error|api_error/i.test(message) ? 'SERVER' : code,
    message: `Copilot could not finish the reply (${detail}). Try again, or pick another model.`,
  };
}
