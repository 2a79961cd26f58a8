/** One model request from end to end, along the path that call.ts describes. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import { onFirstUse } from '@dsh-tack/host';
import { untilAborted } from '@dsh-tack/http';
import type { CopilotApi } from '../access/copilot-api.ts';
import { asModelFailure } from '../access/failures.ts';
import type { CreditsEvidence } from '../credits/contract.ts';
import type { SelectionEvidence } from '../models/contract.ts';
import { ROUTE } from '../models/picker.ts';
import { Attempt } from '../wire/attempt.ts';
import type { Call, Choice, Credits, Models, SideCall, Turn } from './call.ts';
import { evidenceOf } from './evidence.ts';
import { Prompts } from './initiator.ts';
import { ReasoningTokens } from './reasoning-tokens.ts';
import { stamped } from './replay.ts';
import type { Turns } from './turns.ts';

export interface ChatParts {
  readonly api: CopilotApi;
  readonly turns: Turns;
  readonly models: Models;
  readonly credits: Credits;
}

interface Plan {
  readonly call: Call;
  /** The person's message that this call is the first to answer. */
  readonly prompt?: string | undefined;
  readonly selection?: SelectionEvidence;
}

type Finish = Extract<StreamChunk, { type: 'finish' }>;

const loadWire = onFirstUse(() => import('../wire/wire.ts'));

export class Chat {
  readonly #ctx: Context;
  readonly #parts: ChatParts;
  readonly #prompts = new Prompts();

  constructor(ctx: Context, parts: ChatParts) {
    this.#ctx = ctx;
    this.#parts = parts;
    ctx.on('session/event', (_session, event) => {
      if (event.type === 'user/message' && event.data.source.kind === 'user')
        this.#prompts.entered(event.data.id);
    });
  }

  stream(options: GenerateOptions): AsyncGenerator<StreamChunk> {
    return this.#run(options, async () => {
      const { turns } = this.#parts;
      const turn = await turns.of(options.sessionId ?? turns.callingSession());
      const { model, evidence: selection } = await this.#choose(turn, options);
      const prompt = this.#prompts.unannouncedIn(turn, options, turn.typedByPerson);
      const initiator = prompt === undefined ? 'agent' : 'user';
      return { call: { turn, model, purpose: options.purpose ?? 'turn', initiator }, prompt, selection };
    });
  }

  #choose(turn: Turn, options: GenerateOptions): Promise<Choice> {
    const assess: SideCall = (model, request) =>
      this.#run({ ...request, provider: ROUTE, model: model.id }, () =>
        Promise.resolve({ call: { turn, model, purpose: 'assessment', initiator: 'agent' } }),
      );
    return this.#parts.models.choose(turn, options, assess);
  }

  async *#run(options: GenerateOptions, plan: () => Promise<Plan>): AsyncGenerator<StreamChunk> {
    const { api, models, credits } = this.#parts;
    const [{ call, prompt, selection }, { streamOnWire }] = await Promise.all([
      untilAborted(plan(), options.signal).catch((error: unknown) => Promise.reject(asModelFailure(error))),
      loadWire(),
    ]);
    const { account, settings } = call.turn;
    const meter = await credits.admit(call);
    const reasoning = new ReasoningTokens();
    const attempt = new Attempt((request) =>
      api.send(account, {
        ...request,
        headers: { ...request.headers, 'x-initiator': call.initiator },
        idleTimeoutMs: settings.chatStreamIdleTimeoutMs,
      }),
    );

    // The finish is held back until the charge is on disk, since a headless host exits right after it.
    let finish: Finish | undefined;
    let cost: CreditsEvidence;
    try {
      const chunks = await streamOnWire(this.#ctx, options, {
        model: call.model,
        maxRequestImageBytes: settings.chatMaxRequestImageBytes,
        send: attempt.send,
        onEvent(event) {
          meter.read(event);
          reasoning.read(event);
        },
      });
      for await (const chunk of chunks) {
        if (chunk.type === 'finish') finish = chunk;
        else yield chunk.type === 'usage' ? { ...chunk, usage: reasoning.addTo(chunk.usage) } : chunk;
      }
    } finally {
      if (prompt !== undefined && attempt.delivery === 'sent') this.#prompts.accepted(prompt);
      if (attempt.error) models.onFailure(call, attempt.error);
      cost = await meter.settle(attempt);
    }

    if (finish === undefined) return;
    const { reason, replayState } = finish;
    yield {
      type: 'finish',
      reason:
        reason.kind === 'error' ? { ...reason, failure: await attempt.explain(reason.failure) } : reason,
      ...(replayState &&
        selection && { replayState: stamped(replayState, evidenceOf(call, selection, cost)) }),
    };
  }
}
