/** Follows chosen messages through a session's events. The same reading serves a live session and a stored log. */
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session';
import { textOf } from '@dsh-tack/host';
import { PageWork } from './page-work.ts';

export interface Turn {
  readonly number: number;
  /** The first of our messages that the turn took. The reply is its alone. */
  ownerId?: string;
  /** `person` once it has taken anything that a person wrote, here or in the web page. */
  promptedBy?: 'person' | 'background';
  /** Whether the web page started it, or a job or subagent of the page's did. */
  isForPage?: boolean;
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
  readonly #pageWork = new PageWork();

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
  take(isDone: (fate: Fate, messageId: string) => boolean = () => true): Map<string, Fate> {
    const taken = new Map([...this.#fates].filter(([id, fate]) => isDone(fate, id)));
    for (const id of taken.keys()) this.#fates.delete(id);
    return taken;
  }

  /** The turns that have ended since the last call, of those that are `isUnprompted`. */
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
      case 'tool/call':
        if (!this.openTurn?.isForPage) this.#pageWork.readCallFromChat(event.data.arguments);
        break;
      case 'tool/result':
        this.#pageWork.readToolResult(event.data.message, this.openTurn?.isForPage === true);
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
    if (isUnprompted(turn)) this.#unprompted.push(turn);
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
    for (const message of this.#queues[target].splice(start, removedCount, ...inserted)) {
      const { id } = message;
      if (turn) this.#attribute(turn, message, target);
      if (!this.#fates.has(id)) continue;
      if (turn) turn.ownerId ??= id;
      this.#fates.set(id, turn ? { stage: 'claimed', turn } : { stage: 'cancelled' });
    }
    for (const { id } of inserted) if (this.#fates.has(id)) this.#fates.set(id, { stage: 'waiting' });
  }

  /** What was queued as a turn of its own says whose turn it is. Anything else has only joined it. */
  #attribute(turn: Turn, message: Splice['inserted'][number], target: Splice['target']): void {
    turn.promptedBy = message.source.kind === 'user' ? 'person' : (turn.promptedBy ?? 'background');
    if (target === 'next-turn' || turn.isForPage === undefined) turn.isForPage = this.#pageWork.owns(message);
  }
}

/** A schedule, a job or a subagent started it, and its result is for the chat. */
export function isUnprompted({ promptedBy, isForPage }: Turn): boolean {
  return promptedBy === 'background' && !isForPage;
}

/** Nothing more will happen to the message. */
export function isFinal(fate: Fate): boolean {
  return fate.stage === 'claimed' ? fate.turn.ending !== undefined : fate.stage === 'cancelled';
}
