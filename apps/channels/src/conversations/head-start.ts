/** Keeps channel sessions for the plugin while DSH boots, and while one is reopened. An open web page reconnects before the boot is over. */
import type { Context } from '@deepseek-ai/cordis';
import type { Session } from '@deepseek-ai/dsh-session';
import { isChannelSession } from './session-ids.ts';

export class HeadStart {
  readonly #own = new WeakSet<Session>();
  /** The latest refusal for each session. It resolves once the host has undone that attempt. */
  readonly #refusals = new Map<string, PromiseWithResolvers<undefined>>();
  readonly #reserved = new Map<string, Promise<unknown>>();
  #isBooting = true;

  constructor(ctx: Context) {
    // The host undoes a resume when a listener of this event throws.
    ctx.on('session/created', (session) => {
      const isKept = this.#isBooting ? isChannelSession(session.id) : this.#reserved.has(session.id);
      if (!isKept || this.#own.has(session)) return;
      this.#refusals.set(session.id, Promise.withResolvers());
      throw new Error('DSH is still opening its channel sessions. Reload the page in a moment.');
    });
    ctx.on('session/disposed', ({ id }) => this.#refusals.get(id)?.resolve(undefined));
    ctx.effect(() => () => this.#refusals.forEach((refusal) => refusal.resolve(undefined)));
  }

  /** Call it in the `setup` of each of our own agents. */
  claim(session: Session): void {
    this.#own.add(session);
  }

  /** Nobody else can open the session until `work` is done. */
  async reserve<Result>(sessionId: string, work: () => Promise<Result>): Promise<Result> {
    const working = work();
    this.#reserved.set(sessionId, working);
    try {
      return await working;
    } finally {
      if (this.#reserved.get(sessionId) === working) this.#reserved.delete(sessionId);
    }
  }

  /** A refused attempt has the session until it is undone, so one of ours that met it is repeated. */
  async outlastRivals<Result>(sessionId: string, attempt: () => Promise<Result>): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      const refusal = this.#refusals.get(sessionId);
      if (refusal === undefined) throw error;
      await refusal.promise;
      if (this.#refusals.get(sessionId) === refusal) this.#refusals.delete(sessionId);
      return this.outlastRivals(sessionId, attempt);
    }
  }

  end(): void {
    this.#isBooting = false;
  }
}
