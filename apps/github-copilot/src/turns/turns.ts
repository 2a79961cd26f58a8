/** Knows which turn each session is in, and freezes what the turn runs with at its first request. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent';
import { lineageOf, rootSessionOf } from '@dsh-tack/host';
import type { Core } from '../core.ts';
import type { Turn } from './call.ts';

interface Running {
  readonly number: number;
  frozen?: Promise<Turn>;
}

export class Turns {
  readonly #ctx: Context;
  readonly #core: Core;
  /** By session, for as long as its agent is busy. */
  readonly #running = new Map<string, Running>();

  constructor(ctx: Context, core: Core) {
    this.#ctx = ctx;
    this.#core = core;
    ctx.on(
      'agent/pre-step',
      ({ agent: { id }, turn: number }, next) => {
        if (this.#running.get(id)?.number !== number) this.#running.set(id, { number });
        return next();
      },
      { prepend: true },
    );
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle') this.#running.delete(agent.id);
    });
  }

  of(session: string | undefined): Promise<Turn> {
    const running = session === undefined ? undefined : this.#running.get(session);
    if (running === undefined) return this.#freeze(session, undefined);
    return (running.frozen ??= this.#freeze(session, running.number));
  }

  async #freeze(session: string | undefined, number: number | undefined): Promise<Turn> {
    const lineage = session === undefined ? undefined : lineageOf(this.#ctx, session);
    const parentSession = lineage?.parentId;
    const cause =
      parentSession === undefined || lineage?.typedByPerson ? undefined : await this.of(parentSession);
    return {
      account: this.#core.accounts.current(),
      accountSource: 'default',
      settings: this.#core.settings.getOrThrow(),
      session,
      number,
      parentSession,
      rootSession: session && rootSessionOf(this.#ctx, session),
      rootTurn: parentSession === undefined ? number : cause?.rootTurn,
    };
  }
}
