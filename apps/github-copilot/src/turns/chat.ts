/** Settles who answers one of the host's requests and with what, along the path that call.ts describes. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import { untilAborted } from '@dsh-tack/http';
import { asModelFailure } from '../access/failures.ts';
import { ROUTE } from '../models/picker.ts';
import type { Call, Choice, SideCall, Turn } from './call.ts';
import { exchange, loadWire, type ExchangeParts, type Plan } from './exchange.ts';
import { Prompts } from './initiator.ts';
import { SentPrompts } from './sent-prompts.ts';
import type { Turns } from './turns.ts';

export interface ChatParts extends ExchangeParts {
  readonly turns: Turns;
}

export class Chat {
  readonly #ctx: Context;
  readonly #parts: ChatParts;
  readonly #prompts = new Prompts();

  constructor(ctx: Context, parts: ChatParts) {
    this.#ctx = ctx;
    this.#parts = parts;
    const sent = new SentPrompts(ctx);
    ctx.on('session/event', (session, event) => {
      const prompt = sent.promptIn(session.id, event);
      if (prompt !== undefined) this.#prompts.entered(prompt);
    });
  }

  async *stream(options: GenerateOptions): AsyncGenerator<StreamChunk> {
    const [{ plan, request }] = await Promise.all([
      untilAborted(this.#settle(options), options.signal).catch((error: unknown) =>
        Promise.reject(asModelFailure(error)),
      ),
      loadWire(),
    ]);
    yield* exchange(this.#ctx, this.#parts, plan, request);
  }

  async #settle(options: GenerateOptions): Promise<{ plan: Plan; request: GenerateOptions }> {
    const { turns, continuation } = this.#parts;
    const turn = await turns.of(options.sessionId ?? turns.callingSession());
    const { model, evidence: selection } = await this.#choose(turn, options);
    const prompt = this.#prompts.unannouncedIn(turn, options);
    const initiator = prompt === undefined ? 'agent' : 'user';
    const call: Call = { turn, model, purpose: options.purpose ?? 'turn', initiator };
    const onAccepted = (): void => {
      if (prompt !== undefined) this.#prompts.accepted(prompt);
    };
    const messages = await continuation.outgoing(call, options.messages);
    return { plan: { call, selection, onAccepted }, request: { ...options, messages } };
  }

  #choose(turn: Turn, options: GenerateOptions): Promise<Choice> {
    const assess: SideCall = (model, request) =>
      exchange(
        this.#ctx,
        this.#parts,
        { call: { turn, model, purpose: 'assessment', initiator: 'agent' } },
        { ...request, provider: ROUTE, model: model.id },
      );
    return this.#parts.models.choose(turn, options, assess);
  }
}
