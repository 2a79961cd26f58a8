/** How one running binding is doing. Each new problem is logged once, however often it repeats. */
import { safeMessage, scrub } from '@dsh-tack/credentials';
import type { Log } from '@dsh-tack/host';
import type { Health } from '../contract.ts';
import { BindingError } from './problems.ts';

export const STOPPED: Health = {
  state: 'stopped',
  problem: null,
  lastContactAt: null,
  lastIgnoredSender: null,
  skipped: 0,
};

export class HealthMonitor {
  current: Health = { ...STOPPED, state: 'connecting' };
  /** Since the platform last answered. */
  failures = 0;
  readonly #bindingId: string;
  readonly #log: Log;

  constructor(bindingId: string, log: Log) {
    this.#bindingId = bindingId;
    this.#log = log;
  }

  answered(): void {
    this.failures = 0;
    this.current = { ...this.current, state: 'running', problem: null, lastContactAt: Date.now() };
  }

  failed(cause: unknown): BindingError {
    const error = cause instanceof BindingError ? cause : new BindingError('failed', safeMessage(cause));
    const { code, detail } = error.problem;
    if (code !== this.current.problem?.code) this.#log.warn(`Binding ${this.#bindingId}`, error);
    this.failures += 1;
    this.current = { ...this.current, state: 'problem', problem: { code, detail: scrub(detail) } };
    return error;
  }

  ignored(senderId: string): void {
    this.current = { ...this.current, lastIgnoredSender: senderId };
  }

  skipped(count: number): void {
    this.current = { ...this.current, skipped: this.current.skipped + count };
  }
}
