/** Which model last saw each session's prompt, and so would charge less for seeing it again. */
import type { Message } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';
import type { Turn } from '../turns/call.ts';

/** The shortest time for which the vendors keep a prompt. Copilot states none. */
const LIFETIME_MS = 5 * 60_000;
const MAX_SESSIONS = 1024;

interface Cache {
  readonly account: string;
  readonly model: string;
  /** Compaction replaces the first message, and with it all that was cached after it. */
  readonly firstMessage: string | undefined;
  readonly at: number;
}

export class WarmCaches {
  readonly #bySession = new BoundedMap<string | undefined, Cache>(MAX_SESSIONS);

  note({ session, account }: Turn, model: string, messages: readonly Message[]): void {
    this.#bySession.set(session, {
      account: account.id,
      model,
      firstMessage: messages[0]?.id,
      at: Date.now(),
    });
  }

  isWarm({ session, account }: Turn, model: string, messages: readonly Message[]): boolean {
    const cache = this.#bySession.get(session);
    return (
      cache?.model === model &&
      cache.account === account.id &&
      cache.firstMessage === messages[0]?.id &&
      Date.now() - cache.at < LIFETIME_MS
    );
  }
}
