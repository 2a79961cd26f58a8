/** One session of the soak: its turns, its account switches, and the faults that its requests meet. */
import { setTimeout as sleep } from 'node:timers/promises';
import { REFUSALS, type Fault } from '@dsh-tack/stand-ins/copilot';
import type { TestHost, TestSession } from '@dsh-tack/testkit';
import { pick, randomOf } from '../../../random.ts';

const STREAM_FAULTS = [
  'dropped',
  'truncated',
  'stalled',
  'cut-in-character',
  'heartbeats',
  'unanswered',
  'bytewise',
  'no-receipt',
] as const;

export interface Mishap {
  readonly fault?: Fault;
  /** The user stops the turn, as soon as the fault has been met. */
  readonly cancels?: boolean;
}

export const MISHAPS: readonly Mishap[] = [
  ...[...STREAM_FAULTS, ...Object.values(REFUSALS)].map((fault) => ({ fault })),
  { cancels: true },
  { cancels: true, fault: 'unanswered' },
  { cancels: true, fault: 'stalled' },
];

const SHARES = { switches: 0.05, tool: 0.15, image: 0.03, long: 0.08 };
/** Far beyond all of the host's retries. */
const HUNG_AFTER_MS = 120_000;
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

export class Lane {
  /** In every prompt and summary, so that the stand-in can tell whose request it has. */
  readonly tag: string;
  readonly session: TestSession;
  /** Why, for each time that a turn failed with no fault to explain it. */
  readonly stuck: string[] = [];
  switches = 0;
  readonly #host: TestHost;
  readonly #accounts: readonly string[];
  readonly #random: () => number;
  #mishap: Mishap | undefined;
  #onMet: (() => void) | undefined;

  constructor(host: TestHost, session: TestSession, accounts: readonly string[], tag: string, seed: string) {
    this.#host = host;
    this.session = session;
    this.#accounts = accounts;
    this.tag = tag;
    this.#random = randomOf(`${seed} ${tag}`);
  }

  /** For this session's next request, which may be a summary's. */
  takeMishap(): Mishap | undefined {
    const mishap = this.#mishap;
    this.#mishap = undefined;
    this.#onMet?.();
    return mishap;
  }

  /** A mishap may cost its own turn. The message after it must be answered. */
  async takeTurn(mishap?: Mishap): Promise<void> {
    if (this.#random() < SHARES.switches) await this.switchAccount();
    const failure = await this.#ask(this.#content(), mishap);
    if (failure === undefined) return;
    if (mishap) await this.goOn();
    else this.stuck.push(failure);
  }

  async goOn(): Promise<void> {
    const failure = await this.#ask([{ type: 'text', text: `${this.tag} Go on` }]);
    if (failure !== undefined) this.stuck.push(failure);
  }

  async switchAccount(): Promise<void> {
    const account = this.#accounts[(this.switches += 1) % this.#accounts.length];
    await this.#host.call('github-copilot/chooseAccount', { session: this.session.id, account });
  }

  #content(): object[] {
    const has = (share: number): boolean => this.#random() < share;
    const filler = pick(['Some more words. ', '再多写几个字。'], this.#random);
    const task = has(SHARES.tool) ? 'Use a tool.' : 'Answer.';
    const text = `${this.tag} ${task} ${filler.repeat(this.#random() * (has(SHARES.long) ? 1500 : 20))}`;
    const images = has(SHARES.image) ? [{ type: 'image', mediaType: 'image/png', data: PIXEL }] : [];
    return [{ type: 'text', text }, ...images];
  }

  /** Gives why the turn was not answered, if it was not. */
  async #ask(content: readonly object[], mishap?: Mishap): Promise<string | undefined> {
    const sessionId = this.session.id;
    const met = new Promise<void>((resolve) => (this.#onMet = resolve));
    this.#mishap = mishap?.fault && mishap;
    await this.#host.rpc('session.prompt', { sessionId, mode: 'queue', content });
    const ending = this.session.finishedTurn();
    if (mishap?.cancels) {
      if (mishap.fault) await Promise.race([met, ending]);
      await this.#host.rpc('session.cancel', { sessionId });
    }
    const turn = await Promise.race([ending, sleep(HUNG_AFTER_MS, undefined, { ref: false })]);
    if (turn === undefined) throw new Error(`A turn never ended after ${JSON.stringify(mishap)}.`);
    return turn.reason?.kind === 'completed' ? undefined : JSON.stringify(turn.reason);
  }
}
