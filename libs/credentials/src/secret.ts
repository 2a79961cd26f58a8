import { inspect } from 'node:util';
import { REDACTED, rememberSecret } from './scrub.ts';

/** A value that prints as redacted however it is printed. */
export class Secret {
  readonly #value: string;

  constructor(value: string) {
    this.#value = value;
    rememberSecret(value);
  }

  /** Call this only where a header or URL is built. */
  reveal(): string {
    // Keeps a secret that is in use from ageing out of the scrubber's memory.
    rememberSecret(this.#value);
    return this.#value;
  }

  equals(other: Secret | undefined): boolean {
    return other !== undefined && other.#value === this.#value;
  }

  toString(): string {
    return REDACTED;
  }

  toJSON(): string {
    return REDACTED;
  }

  [inspect.custom](): string {
    return REDACTED;
  }
}
