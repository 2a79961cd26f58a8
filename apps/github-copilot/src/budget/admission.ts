/** Has the host compact a conversation before it outgrows its model, with whichever engine the session has. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { automaticCompactionOf, createLog, ModelFailure } from '@dsh-tack/host';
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
  /** Each session's latest request, for as long as its agent is busy. */
  readonly #latest = new Map<string | undefined, { call: Call; request: GenerateOptions }>();

  constructor(ctx: Context, activity: Activity) {
    this.#ctx = ctx;
    activity.on('call', this.budget.hear);
    ctx.on('agent/pre-step', async ({ agent, turn, signal }, next) => {
      const decision = await next();
      if (decision.kind === 'enter') await this.#makeRoom(agent, turn, signal);
      return decision;
    });
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle') this.#latest.delete(agent.id);
    });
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
    if (call.purpose === 'turn' && call.turn.number !== undefined)
      this.#latest.set(call.turn.session, { call, request });
  }

  /** After a turn's first step its model and tools are known, so no attempt has to fail for a compaction. */
  async #makeRoom(agent: Agent, turn: number, signal: AbortSignal): Promise<void> {
    const latest = this.#latest.get(agent.id);
    if (latest?.call.turn.number !== turn) return;
    const { call, request } = latest;
    const [sent, stored] = [request.messages, agent.session.deriveMessages()];
    // The host has just compacted by its own count, or that request was another plugin's.
    if (stored[sent.length - 1]?.id !== sent.at(-1)?.id) return;

    const next = { ...request, messages: sent.concat(stored.slice(sent.length)) };
    const engine = this.budget.isPressed(call, next) && automaticCompactionOf(this.#ctx, agent);
    if (!engine || !this.budget.wantsCompaction(call, next)) return;
    await engine.compactIfNeeded(agent, 'context-overflow', signal).catch((error: unknown) => {
      if (!signal.aborted) createLog(this.#ctx).warn('A long conversation could not be compacted', error);
    });
  }

  /** Another plugin may ask a question in a session's name, and nobody would send that again. */
  #isStep({ sessionId, messages }: GenerateOptions): boolean {
    const session = sessionId && this.#ctx.get('sessions')?.get(sessionId);
    return session?.deriveMessages().at(-1)?.id === messages.at(-1)?.id;
  }
}
