/** Settles who answers one of the host's requests and with what, along the path that call.ts describes. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import { onFirstUse } from '@dsh-tack/host';
import { untilAborted } from '@dsh-tack/http';
import { asModelFailure } from '../access/failures.ts';
import type { Admission } from '../budget/admission.ts';
import { ROUTE } from '../models/picker.ts';
import type { Call, Choice, SideCall, Turn } from './call.ts';
import { exchange, type ExchangeParts, type Plan } from './exchange.ts';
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
  readonly #admission = onFirstUse(async () => {
    const { Admission } = await import('../budget/admission.ts');
    return new Admission(this.#ctx, this.#parts.activity);
  });

  constructor(ctx: Context, parts: ChatParts) {
    this.#ctx = ctx;
    this.#parts = parts;
    const sent = new SentPrompts(ctx);
    ctx.on('session/event', (session, event) => {
      const prompt = sent.promptIn(session.id, event);
      if (prompt !== undefined) this.#prompts.entered(session.id, prompt);
    });
  }

  stream(options: GenerateOptions): AsyncGenerator<StreamChunk> {
    if (options.purpose === 'compaction') return this.#compact(options);
    return this.#exchange(async () => {
      const [plan, admission] = await this.#prepare(options);
      admission.admit(plan.call, plan.request);
      return plan;
    });
  }

  async *#compact(options: GenerateOptions): AsyncGenerator<StreamChunk> {
    const [{ call, request: whole }, { budget }] = await this.#prepare(options);
    const { compact } = await import('../compaction/compaction.ts');
    yield* compact(call, whole, {
      budget,
      activity: this.#parts.activity,
      send: (request) => this.#exchange(() => ({ call, request })),
    });
  }

  #exchange(plan: () => Plan | Promise<Plan>): AsyncGenerator<StreamChunk> {
    return exchange(this.#ctx, this.#parts, plan);
  }

  #prepare(options: GenerateOptions): Promise<[Plan, Admission]> {
    return untilAborted(Promise.all([this.#plan(options), this.#admission()]), options.signal).catch(
      (error: unknown) => Promise.reject(asModelFailure(error)),
    );
  }

  async #plan(options: GenerateOptions): Promise<Plan> {
    const { turns, continuation } = this.#parts;
    const turn = await turns.of(options.sessionId ?? turns.callingSession());
    const { model, evidence: selection } = await this.#choose(turn, options);
    const prompt = this.#prompts.unannouncedIn(turn, options);
    const initiator = prompt === undefined ? 'agent' : 'user';
    const call: Call = { turn, model, purpose: options.purpose ?? 'turn', initiator };
    const onAccepted = (): void => {
      if (prompt !== undefined) this.#prompts.accepted(options.sessionId, prompt);
    };
    const messages = await continuation.outgoing(call, options.messages);
    return { call, request: { ...options, messages }, selection, onAccepted };
  }

  #choose(turn: Turn, options: GenerateOptions): Promise<Choice> {
    const assess: SideCall = (model, request) =>
      this.#exchange(() => ({
        call: { turn, model, purpose: 'assessment', initiator: 'agent' },
        request: { ...request, provider: ROUTE, model: model.id },
      }));
    return this.#parts.models.choose(turn, options, assess);
  }
}
