/** Has the host compact a conversation before it outgrows its model, with whichever engine the session has. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent';
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { ModelFailure } from '@dsh-tack/host';
import type { Activity } from '../turns/activity.ts';
import type { Call } from '../turns/call.ts';
import { Budget } from './budget.ts';

/** With this code the host compacts and asks again. */
const COMPACT_FIRST = {
  code: 'CONTEXT_WINDOW_EXCEEDED',
  message: 'The conversation is close to this Copilot model’s limit, so it is compacted first.',
};

export class Admission {
  readonly budget = new Budget();
  readonly #ctx: Context;

  constructor(ctx: Context, activity: Activity) {
    this.#ctx = ctx;
    activity.on('call', this.budget.hear);
    // Where compaction is absent, off or in vain, the request is sent as it is. A refusal by Copilot is free.
    ctx.on(
      'agent/request-error',
      async ({ failure }, next) =>
        (await next()) ?? (failure.message === COMPACT_FIRST.message ? { kind: 'retry' } : undefined),
      { prepend: true },
    );
  }

  /** Holds a request back by throwing. */
  admit(call: Call, request: GenerateOptions): void {
    if (this.budget.wantsCompaction(call, request) && this.#isStep(request)) {
      throw new ModelFailure(COMPACT_FIRST);
    }
  }

  /** Another plugin may ask a question in a session's name, and nobody would send that again. */
  #isStep({ sessionId, messages }: GenerateOptions): boolean {
    const session = sessionId && this.#ctx.get('sessions')?.get(sessionId);
    return session?.deriveMessages().at(-1)?.id === messages.at(-1)?.id;
  }
}
