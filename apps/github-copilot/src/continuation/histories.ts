/** Gives each request the history that its turn's policy allows, and learns from Copilot's refusals. */
import type { LlmFailure, Message } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';
import { REPLAY_SCOPE } from '../access/meanings.ts';
import type { Call, Continuation, Turn } from '../turns/call.ts';
import { madeAt } from '../turns/replay.ts';
import { remedyFor } from './remedy.ts';
import type { Standings } from './standings.ts';
import { asksToTurnOn } from './switch-command.ts';
import { visibleHistory, type History, type Scope } from './visible-history.ts';

const MAX_REMEMBERED_SESSIONS = 4096;

/** Of a turn's latest request. */
export interface Sent {
  /** How many replies went without their reasoning, and how many with it. */
  readonly omitted: number;
  readonly replayed: number;
}

export class Histories implements Continuation {
  readonly #standings: Pick<Standings, 'of' | 'choose' | 'noteRefusal'>;
  readonly #policies = new WeakMap<Turn, boolean>();
  /** Each session's latest turn, whose policy its subagents share. */
  readonly #admitted = new BoundedMap<string, { number: number; on: boolean }>(MAX_REMEMBERED_SESSIONS);
  readonly #sent = new WeakMap<Turn, History>();
  /** Sessions with a `/copilot-compact` under way. */
  readonly #compacting = new Set<string>();

  constructor(standings: Pick<Standings, 'of' | 'choose' | 'noteRefusal'>) {
    this.#standings = standings;
  }

  async outgoing(call: Call, messages: Message[]): Promise<Message[]> {
    const scope = await this.#scopeOf(call, messages);
    const history = scope ? visibleHistory(messages, scope) : { messages, omitted: 0 };
    if (call.purpose !== 'session-title') this.#sent.set(call.turn, history);
    return history.messages;
  }

  async onFailure({ turn }: Call, failure: LlmFailure): Promise<LlmFailure> {
    if (failure.code !== REPLAY_SCOPE || turn.session === undefined) return failure;
    const times = this.#timesOfReplayed(turn);
    // The replies' own times count too, or a clock that was set back would let them through again.
    const through = times.reduce((latest, time) => Math.max(latest, time), Date.now());
    await this.#standings.noteRefusal(turn.session, through);
    const { on } = await this.#standings.of(turn.rootSession ?? turn.session);
    const followsParent = turn.parentSession !== undefined;
    return { ...failure, message: remedyFor({ on, followsParent, replayed: times.length }) };
  }

  sentIn(turn: Turn): Sent {
    return { omitted: this.#sent.get(turn)?.omitted ?? 0, replayed: this.#timesOfReplayed(turn).length };
  }

  /** The summary that `compact` asks for gets no reasoning at all, whatever the session's policy. */
  async withoutReasoning<Result>(session: string, compact: () => Result): Promise<Awaited<Result>> {
    this.#compacting.add(session);
    try {
      return await compact();
    } finally {
      this.#compacting.delete(session);
    }
  }

  /** Undefined when everything is to be sent as it is stored. */
  async #scopeOf(
    { turn, purpose, initiator }: Call,
    messages: readonly Message[],
  ): Promise<Scope | undefined> {
    const { session, rootSession, account } = turn;
    if (session === undefined || rootSession === undefined) return undefined;
    if (purpose === 'compaction' && turn.number === undefined && this.#compacting.has(session)) {
      return { account: account.id, after: Infinity };
    }
    let root = await this.#standings.of(rootSession);
    if (!root.on && session === rootSession && initiator === 'user' && asksToTurnOn(messages)) {
      root = await this.#standings.choose(session, true);
      // A compaction before the turn's first request has frozen the old policy.
      this.#policies.delete(turn);
      this.#admitted.delete(session);
    }
    if (!this.#frozen(turn, rootSession, root.on)) return undefined;
    // A side chat begins as a copy of its main session, so what was refused there is void here too.
    const own = session === rootSession ? root : await this.#standings.of(session);
    return { account: account.id, after: Math.max(root.refusedThrough ?? -1, own.refusedThrough ?? -1) };
  }

  #frozen(turn: Turn, root: string, current: boolean): boolean {
    const known = this.#policies.get(turn);
    if (known !== undefined) return known;
    const admitted = this.#admitted.get(root);
    const on = admitted !== undefined && admitted.number === turn.rootTurn ? admitted.on : current;
    this.#policies.set(turn, on);
    if (turn.session === root && turn.number !== undefined)
      this.#admitted.set(root, { number: turn.number, on });
    return on;
  }

  #timesOfReplayed(turn: Turn): number[] {
    return this.#sent.get(turn)?.messages.flatMap((message) => madeAt(message) ?? []) ?? [];
  }
}
