/** Follows chosen messages through a session's events. The same reading serves a live session and a stored log. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session';
import { textOf } from '@dsh-tack/host';

export interface Turn {
  /** The first of our messages that the turn took. The reply is its alone. */
  ownerId?: string;
  /** What the agent said when it had no tool left to call. A message that joins the turn can add another. */
  readonly answers: string[];
  /** The last thing that it said beside a tool call. */
  aside: string;
  ending?: TurnEndReason;
}

export type Fate =
  { readonly stage: 'absent' | 'waiting' | 'cancelled' } | { readonly stage: 'claimed'; readonly turn: Turn };

type Splice = Extract<SessionEvent, { type: 'agent/inbox/spliced' }>['data'];

export class Fates {
  readonly #fates = new Map<string, Fate>();
  /** The log records a removal by position, so both queues are replayed whole. */
  readonly #queues: Record<Splice['target'], string[]>;
  #turn: Turn | undefined;

  /** To join a live session, give its inbox as it is now. */
  constructor(inbox?: Agent['inbox']) {
    this.#queues = {
      'next-turn': inbox?.nextTurn.map(({ id }) => id) ?? [],
      'next-step': inbox?.nextStep.map(({ id }) => id) ?? [],
    };
  }

  follow(messageId: string): void {
    this.#fates.set(messageId, { stage: 'absent' });
  }

  /** Whether a turn is under way whose reply goes to the chat. */
  get isAnswering(): boolean {
    return this.#fates.has(this.#turn?.ownerId ?? '');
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

  read(event: SessionEvent): void {
    switch (event.type) {
      case 'agent/inbox/spliced':
        this.#splice(event.data);
        break;
      case 'turn/start':
        this.#turn = { answers: [], aside: '' };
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
    if (this.#turn) this.#turn.ending = ending;
    this.#turn = undefined;
  }

  #hear(content: readonly ContentBlock[]): void {
    const text = textOf(content);
    if (this.#turn === undefined || text.trim() === '') return;
    if (content.some(({ type }) => type === 'tool-call')) this.#turn.aside = text;
    else this.#turn.answers.push(text);
  }

  #splice({ target, start, removedCount = 0, inserted, outcome }: Splice): void {
    const insertedIds = inserted.map(({ id }) => id);
    const removedIds = this.#queues[target].splice(start, removedCount, ...insertedIds);
    const turn = outcome === 'canceled' ? undefined : this.#turn;
    for (const id of removedIds.filter((removed) => this.#fates.has(removed))) {
      if (turn) turn.ownerId ??= id;
      this.#fates.set(id, turn ? { stage: 'claimed', turn } : { stage: 'cancelled' });
    }
    for (const id of insertedIds) if (this.#fates.has(id)) this.#fates.set(id, { stage: 'waiting' });
  }
}

/** Nothing more will happen to the message. */
export function isFinal(fate: Fate): boolean {
  return fate.stage === 'claimed' ? fate.turn.ending !== undefined : fate.stage === 'cancelled';
}
