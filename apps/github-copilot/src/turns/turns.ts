/** Knows which turn each session is in, and freezes what the turn runs with at its first request. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent';
import { lineageOf } from '@dsh-tack/host';
import { decideAccount } from '../accounts/decision.ts';
import type { SessionClaims } from '../accounts/session-claims.ts';
import type { Core } from '../core.ts';
import type { Turn } from './call.ts';

interface Running {
  readonly number: number;
  frozen?: Promise<Turn>;
}

export class Turns {
  readonly #ctx: Context;
  readonly #settings: Core['settings'];
  readonly #claims: SessionClaims;
  /** By session, for as long as its agent is busy. */
  readonly #running = new Map<string, Running>();

  constructor(ctx: Context, settings: Core['settings'], claims: SessionClaims) {
    this.#ctx = ctx;
    this.#settings = settings;
    this.#claims = claims;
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

  /** The turn that is running, or else what a request would run with now. */
  of(session: string | undefined): Promise<Turn> {
    const running = session === undefined ? undefined : this.#running.get(session);
    if (running === undefined) return this.#freeze(session, undefined);
    return (running.frozen ??= this.#freeze(session, running.number));
  }

  async anyRunsAs(account: string): Promise<boolean> {
    const turns = await Promise.allSettled([...this.#running.values()].flatMap(({ frozen }) => frozen ?? []));
    return turns.some((turn) => turn.status === 'fulfilled' && turn.value.account.id === account);
  }

  /** The session on whose behalf the calling code runs, for the host's questions that name none. */
  callingSession(): string | undefined {
    return this.#ctx.get('agents')?.currentInitiator()?.id;
  }

  async #freeze(session: string | undefined, number: number | undefined): Promise<Turn> {
    const settings = this.#settings.getOrThrow();
    const lineage = session === undefined ? undefined : lineageOf(this.#ctx, session);
    const parent = lineage?.parentId === undefined ? undefined : await this.of(lineage.parentId);
    const claims = session === undefined ? {} : await this.#claims.of(session, settings);
    const { account, source } = decideAccount({ ...claims, parent: parent?.account.id }, settings);
    const isSideChat = parent !== undefined && lineage?.typedByPerson === true;
    const causedBy = isSideChat ? undefined : parent?.rootTurn;
    return {
      account,
      accountSource: source,
      settings,
      session,
      number,
      parentSession: parent?.session,
      isSideChat,
      rootSession: parent?.rootSession ?? session,
      rootTurn: parent === undefined ? number : causedBy,
    };
  }
}
