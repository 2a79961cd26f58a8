/** Follows chosen messages through a session's events. The same reading serves a live session and a stored log. */
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session';
import { textOf } from '@dsh-tack/host';

export interface Turn {
  readonly number: number;
  /** The first of our messages that the turn took. The reply is its alone. */
  ownerId?: string;
  /** `person` once it has taken anything that a person wrote, here or in the web page. */
  promptedBy?: 'person' | 'background';
  /** What the agent said when it had no tool left to call. A message that joins the turn can add another. */
  readonly answers: string[];
  /** The last thing that it said beside a tool call. */
  aside: string;
  ending?: TurnEndReason;
}

export type Fate =
  { readonly stage: 'absent' | 'waiting' | 'cancelled' } | { readonly stage: 'claimed'; readonly turn: Turn };

type Splice = Extract<SessionEvent, { type: 'agent/inbox/spliced' }>['data'];

/** It must read a session from its first event. */
export class Fates {
  /** The latest turn, which may have ended. */
  lastTurn: Turn | undefined;
  readonly #fates = new Map<string, Fate>();
  /** The log records a removal by position, so both queues are replayed whole. */
  readonly #queues: Record<Splice['target'], Splice['inserted'][number][]> = {
    'next-turn': [],
    'next-step': [],
  };
  readonly #unprompted: Turn[] = [];

  follow(messageId: string): void {
    this.#fates.set(messageId, { stage: 'absent' });
  }

  get openTurn(): Turn | undefined {
    return this.lastTurn?.ending ? undefined : this.lastTurn;
  }

  /** Whether a turn is under way for one of the followed messages. */
  get isAnswering(): boolean {
    return this.#fates.has(this.openTurn?.ownerId ?? '');
  }

  get waitingIds(): string[] {
    return [...this.#fates].filter(([, { stage }]) => stage === 'waiting').map(([id]) => id);
  }

  /** Gives the fates that `isDone` picks, and stops following those messages. */
  take(isDone: (fate: Fate) => boolean = () => true): Map<string, Fate> {
    const taken = new Map([...this.#fates].filter(([, fate]) => isDone(fate)));
    for (const id of taken.keys()) this.#fates.delete(id);
    return taken;
  }

  /** The turns that have ended since the last call, of those that a schedule, a job or a subagent started. */
  takeUnprompted(): Turn[] {
    return this.#unprompted.splice(0);
  }

  read(event: SessionEvent): void {
    switch (event.type) {
      case 'agent/inbox/spliced':
        this.#splice(event.data);
        break;
      case 'turn/start':
        this.endTurn();
        this.lastTurn = { number: event.data.turn, answers: [], aside: '' };
        break;
      case 'assistant/message':
        if (!event.data.interrupted) this.#hear(event.data.message.content);
        break;
      case 'turn/end':
        this.endTurn(event.data.reason);
        break;
      default:
    }
  }

  /** Also for an agent that has come to rest: the host can fail to log the end of a turn that was stopped. */
  endTurn(ending: TurnEndReason = { kind: 'interrupted' }): void {
    const turn = this.openTurn;
    if (turn === undefined) return;
    turn.ending = ending;
    if (turn.promptedBy === 'background') this.#unprompted.push(turn);
  }

  #hear(content: readonly ContentBlock[]): void {
    const turn = this.openTurn;
    const text = textOf(content);
    if (turn === undefined || text.trim() === '') return;
    if (content.some(({ type }) => type === 'tool-call')) turn.aside = text;
    else turn.answers.push(text);
  }

  #splice({ target, start, removedCount = 0, inserted, outcome }: Splice): void {
    const turn = outcome === 'canceled' ? undefined : this.openTurn;
    for (const { id, source } of this.#queues[target].splice(start, removedCount, ...inserted)) {
      if (turn) turn.promptedBy = source.kind === 'user' ? 'person' : (turn.promptedBy ?? 'background');
      if (!this.#fates.has(id)) continue;
      if (turn) turn.ownerId ??= id;
      this.#fates.set(id, turn ? { stage: 'claimed', turn } : { stage: 'cancelled' });
    }
    for (const { id } of inserted) if (this.#fates.has(id)) this.#fates.set(id, { stage: 'waiting' });
  }
}

/** Nothing more will happen to the message. */
export function isFinal(fate: Fate): boolean {
  return fate.stage === 'claimed' ? fate.turn.ending !== undefined : fate.stage === 'cancelled';
}
