/** When each notice goes. It outlives components, so a remount or a session switch brings nothing back. */
import { BoundedMap } from '@dsh-tack/evidence';

const MAX_REMEMBERED_NOTICES = 256;

export class Lifetimes {
  readonly #ends = new BoundedMap<string, number>(MAX_REMEMBERED_NOTICES);

  /** A notice's time runs from when it is first asked about. */
  leftOf(key: string, lifetimeMs: number, now: number): number {
    if (!this.#ends.has(key)) this.#ends.set(key, now + lifetimeMs);
    return Math.max(0, (this.#ends.get(key) ?? now) - now);
  }

  end(key: string): void {
    this.#ends.set(key, -Infinity);
  }
}
