/** One model request from end to end: say who asked, stream the reply, and record what it cost. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import { BoundedMap, valueOf } from '@dsh-tack/evidence';
import { lineageOf, rootSessionOf } from '@dsh-tack/host';
import type { CopilotApi } from '../access/copilot-api.ts';
import { Refused } from '../access/failures.ts';
import { outdatesModels } from '../access/refusal.ts';
import type { Account } from '../accounts/account.ts';
import type { Ledger } from '../credits/ledger.ts';
import { Receipt } from '../credits/receipt.ts';
import type { Catalog } from '../models/catalog.ts';
import type { CopilotModel } from '../models/model.ts';
import type { CopilotSettings } from '../settings.ts';
import { Attempt } from './attempt.ts';
import { promptAnsweredBy } from './initiator.ts';
import { ReasoningTokens } from './reasoning-tokens.ts';
import { stamped } from './replay.ts';

const MAX_REMEMBERED_PROMPTS = 4096;

/** What a request runs with. It is settled before anything is sent, and holds until the reply ends. */
export interface Admission {
  readonly account: Account;
  readonly model: CopilotModel;
  readonly settings: CopilotSettings;
}

interface ChatParts {
  readonly api: CopilotApi;
  readonly catalog: Catalog;
  readonly ledger: Ledger;
}

type Finish = Extract<StreamChunk, { type: 'finish' }>;

export class Chat {
  readonly #ctx: Context;
  readonly #parts: ChatParts;
  /** Prompts that Copilot has been told of. The host's retries carry the same message again. */
  readonly #announced = new BoundedMap<string, true>(MAX_REMEMBERED_PROMPTS);

  constructor(ctx: Context, parts: ChatParts) {
    this.#ctx = ctx;
    this.#parts = parts;
  }

  async *stream(options: GenerateOptions, admit: () => Promise<Admission>): AsyncGenerator<StreamChunk> {
    const [{ account, model, settings }, { streamOnWire }] = await Promise.all([
      admit(),
      import('./wire.ts'),
    ]);
    const { api, catalog, ledger } = this.#parts;
    const { sessionId: session, purpose = 'turn' } = options;
    const rootSession = session && rootSessionOf(this.#ctx, session);
    const prompt = this.#newPromptIn(options);
    const initiator = prompt === undefined ? 'agent' : 'user';

    const receipt = new Receipt();
    const reasoning = new ReasoningTokens();
    const attempt = new Attempt((request) =>
      api.send(account, {
        ...request,
        headers: { ...request.headers, 'x-initiator': initiator },
        idleTimeoutMs: settings.chatStreamIdleTimeoutMs,
      }),
    );
    const chunks = await streamOnWire(this.#ctx, options, {
      model,
      maxRequestImageBytes: settings.chatMaxRequestImageBytes,
      send: attempt.send,
      onEvent(event) {
        receipt.read(event);
        reasoning.read(event);
      },
    });

    // The finish is held back until the charge is on disk, since a headless host exits right after it.
    let finish: Finish | undefined;
    try {
      for await (const chunk of chunks) {
        if (chunk.type === 'finish') finish = chunk;
        else yield chunk.type === 'usage' ? { ...chunk, usage: reasoning.addTo(chunk.usage) } : chunk;
      }
    } finally {
      const { delivery, requestId, error } = attempt;
      if (prompt !== undefined && delivery !== 'unsent') this.#announced.set(prompt, true);
      if (error instanceof Refused && outdatesModels(error.refusal)) catalog.forget(account);
      if (delivery === 'sent') {
        await ledger.record({
          account: account.id,
          model: model.id,
          multiplier: model.multiplier,
          nanoAiu: receipt.nanoAiu,
          session,
          rootSession,
          purpose,
          initiator,
          requestId,
        });
      }
    }

    if (finish === undefined) return;
    const { reason, replayState } = finish;
    const stamp = { account: account.id, model: model.id, nanoAiu: valueOf(receipt.nanoAiu) };
    yield {
      type: 'finish',
      reason:
        reason.kind === 'error' ? { ...reason, failure: await attempt.explain(reason.failure) } : reason,
      ...(replayState && { replayState: stamped(replayState, stamp) }),
    };
  }

  #newPromptIn(options: GenerateOptions): string | undefined {
    const typedByPerson = options.sessionId ? lineageOf(this.#ctx, options.sessionId).typedByPerson : false;
    const prompt = promptAnsweredBy(options, typedByPerson);
    return prompt !== undefined && this.#announced.has(prompt) ? undefined : prompt;
  }
}
