/** The approvals and questions that are open in the chats of one run. */
import { createLog, type Prompt } from '@dsh-tack/host';
import { PromptDesk } from '@dsh-tack/host/agents';
import type { Channel } from '../bindings/channel.ts';
import type { Attend, ChatTurn, Seat } from '../conversations/seat.ts';
import { isSameChat } from '../platforms/chat.ts';
import type { Inbound, Tap } from '../platforms/incoming.ts';
import { readMessage } from './answers.ts';
import { ask } from './asking.ts';
import { isOrphaned } from './authority.ts';
import { failClosed } from './fail-closed.ts';
import { post, retire } from './posting.ts';
import { takeTap } from './taps.ts';
import { tell } from './tell.ts';
import { Tickets, type Ticket } from './tickets.ts';
import { WORDS } from './words.ts';

/** For taking buttons away at the end of a run. */
const CLOSING_GRACE_MS = 2000;

export class Prompts {
  readonly #channel: Channel;
  readonly #desk: PromptDesk;
  readonly #tickets = new Tickets();
  /** The latest post to each chat. The next waits for it, so that the parts of two cards never mix. */
  readonly #lastPosts = new WeakMap<Seat, Promise<unknown>>();
  /** The turns in which a request ended without the chat's reply. */
  readonly #overtaken = new WeakSet<ChatTurn>();
  readonly #work = new Set<Promise<unknown>>();
  readonly #cutOff = new AbortController();

  constructor(channel: Channel) {
    this.#channel = channel;
    this.#desk = new PromptDesk(channel.ctx);
  }

  readonly attend: Attend = (seat) =>
    this.#desk.attend(seat.agent, (prompt) => {
      const turn = seat.turn();
      if (turn !== undefined) this.#inBackground(this.#ask(prompt, seat, turn));
      return turn !== undefined;
    });

  /** Anyone's tap gets here, a stranger's too. It returns at once. */
  tapped(tap: Tap): void {
    const taken = takeTap(tap, this.#tickets.open);
    this.#inBackground(taken.then((words) => tap.acknowledge(words, this.#cutOff.signal)));
  }

  /**
   * Takes an owner's message that is not a command. If it is an answer and not a task, the result gives that answer.
   * The result is called once the message is marked as seen on disk.
   */
  answerIn(message: Inbound): (() => void) | undefined {
    const reading = readMessage(message, {
      open: this.#tickets.open.filter(({ seat }) => isSameChat(seat.chat, message.chat)),
      wasIssued: (code) => this.#tickets.wasIssued(code),
      isReplacement: ({ turn }) => this.#overtaken.has(turn),
    });
    if (reading === undefined) return undefined;
    return () => {
      if ('notice' in reading) tell(this.#channel, message, reading.notice);
      else if (reading.ticket.spent.aborted) tell(this.#channel, message, WORDS.late);
      else reading.ticket.decide(reading.decision);
    };
  }

  /** Call it once the run's signal has aborted. */
  async close(): Promise<void> {
    const timer = setTimeout(() => this.#cutOff.abort(), CLOSING_GRACE_MS);
    await Promise.all(this.#work);
    clearTimeout(timer);
  }

  async #ask(prompt: Prompt, seat: Seat, turn: ChatTurn): Promise<void> {
    // Someone who has lost access must not even see it.
    if (isOrphaned(turn, seat)) {
      await prompt.refuse();
      return;
    }
    const resumeTyping = seat.pauseTyping();
    const ended = failClosed(prompt, seat, turn).finally(resumeTyping);
    const isAnswered = await ask(prompt, ended, async (card) =>
      this.#show(await this.#tickets.issue(seat, turn, card)),
    );
    if (!isAnswered) this.#overtaken.add(turn);
  }

  #show(ticket: Ticket): Ticket {
    const { signal } = this.#cutOff;
    const earlier = this.#lastPosts.get(ticket.seat) ?? Promise.resolve();
    const posted = earlier.then(() => post(ticket, signal));
    this.#lastPosts.set(ticket.seat, Promise.allSettled([posted]));
    this.#inBackground(posted.then((id) => (id === undefined ? undefined : retire(ticket, id, signal))));
    return ticket;
  }

  #inBackground(work: Promise<unknown>): void {
    const tracked = work
      .catch((error: unknown) => createLog(this.#channel.ctx).warn('A prompt failed in the chat', error))
      .finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }
}
