/** The typing indicator, which takes a ticket for each user and stays on until it is turned off. */
import * as z from 'zod';
import { BoundedMap } from '@dsh-tack/evidence';
import type { Recipient } from '../outgoing.ts';
import { PlatformError } from '../platform-error.ts';
import { ANY_ANSWER, type BotClient } from './client.ts';

const MAX_TICKETS = 200;
const ON = 1;
const OFF = 2;

const config = z.object({ typing_ticket: z.string().min(1) });

export class Typing {
  readonly #client: BotClient;
  readonly #tickets = new BoundedMap<string, string>(MAX_TICKETS);

  constructor(client: BotClient) {
    this.#client = client;
  }

  /** A ticket's life is not known, so one is used until it is refused. */
  async set(to: Recipient, isOn: boolean, signal: AbortSignal): Promise<void> {
    const setWith = async (ticket: string): Promise<void> => {
      const body = { ilink_user_id: to.id, typing_ticket: ticket, status: isOn ? ON : OFF };
      await this.#client.call({ path: 'sendtyping', body, answer: ANY_ANSWER, hidden: ticket }, signal);
    };
    const kept = this.#tickets.get(to.id);
    try {
      await setWith(kept ?? (await this.#newTicket(to, signal)));
    } catch (error) {
      const wasRefused = error instanceof PlatformError && error.problem.code === 'failed';
      if (kept === undefined || !wasRefused) throw error;
      await setWith(await this.#newTicket(to, signal));
    }
  }

  async #newTicket({ id, replyKey }: Recipient, signal: AbortSignal): Promise<string> {
    const body = { ilink_user_id: id, context_token: replyKey };
    const call = { path: 'getconfig', body, answer: config, hidden: replyKey };
    const { typing_ticket: ticket } = await this.#client.call(call, signal);
    this.#tickets.set(id, ticket);
    return ticket;
  }
}
