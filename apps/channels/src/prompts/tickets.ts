/** The right to answer one card: random, good for one decision, and bound to a chat, a turn and its sender. */
import { BoundedMap } from '@dsh-tack/evidence';
import type { ChatTurn, Seat } from '../conversations/seat.ts';
import type { Button } from '../platforms/outgoing.ts';
import type { Card, Choice, Decision } from './card.ts';
import { fitted, type LaidOutCard } from './layout.ts';
import { newCode } from './typed-replies.ts';

const REMEMBERED_CODES = 1000;

export class Ticket {
  readonly seat: Seat;
  readonly turn: ChatTurn;
  readonly card: Card;
  readonly laidOut: LaidOutCard;
  readonly code: string;
  readonly token = crypto.randomUUID();
  /** From when the person may have seen all of the card. */
  shownAt: number | undefined;
  /** The options that taps have chosen so far. */
  readonly ticked = new Set<string>();
  readonly #choices: readonly Choice[];
  readonly #spent = new AbortController();
  readonly #decision = Promise.withResolvers<Decision>();
  readonly #outcome = Promise.withResolvers<string>();

  constructor(seat: Seat, turn: ChatTurn, laidOut: LaidOutCard, code: string) {
    const { connection } = seat.channel;
    this.seat = seat;
    this.turn = turn;
    this.code = code;
    this.laidOut = laidOut;
    this.card = laidOut.card;
    this.#choices = connection.buttons ? this.card.choices(connection.buttons.limit) : [];
  }

  get buttons(): Button[] {
    return this.#choices.map(({ label }, index) => ({ label, data: `${this.token}:${index}` }));
  }

  /** Aborts at the decision, or when the prompt ends without one. */
  get spent(): AbortSignal {
    return this.#spent.signal;
  }

  get decision(): Promise<Decision> {
    return this.#decision.promise;
  }

  /** What came of it, in words for the chat. */
  get outcome(): Promise<string> {
    return this.#outcome.promise;
  }

  choiceFor(data: string): Choice | undefined {
    return this.#choices[this.buttons.findIndex((button) => button.data === data)];
  }

  decide(decision: Decision): void {
    this.#spent.abort();
    this.#decision.resolve(decision);
  }

  close(outcome: string): void {
    this.#spent.abort();
    this.#outcome.resolve(outcome);
  }
}

/** Held in memory only, so a restart forgets every ticket. */
export class Tickets {
  readonly #open = new Set<Ticket>();
  /** So that a late reply cannot fit a newer request. */
  readonly #usedCodes = new BoundedMap<string, true>(REMEMBERED_CODES);

  get open(): Ticket[] {
    return [...this.#open];
  }

  wasIssued(code: string): boolean {
    return this.#usedCodes.has(code);
  }

  async issue(seat: Seat, turn: ChatTurn, card: Card): Promise<Ticket> {
    let code = newCode();
    while (this.wasIssued(code)) code = newCode();
    this.#usedCodes.set(code, true);
    const ticket = new Ticket(seat, turn, await fitted(card, code, seat.channel.connection), code);
    this.#open.add(ticket);
    ticket.spent.addEventListener('abort', () => this.#open.delete(ticket));
    return ticket;
  }
}
