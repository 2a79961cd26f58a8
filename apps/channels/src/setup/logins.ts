/** The QR logins that the settings page has under way. What they need is loaded by the first. */
import { EventEmitter, once } from 'node:events';
import type { Context } from '@deepseek-ai/cordis';
import { safeMessage } from '@dsh-tack/credentials';
import { RouteError } from '@dsh-tack/host';
import { HttpClient } from '@dsh-tack/http';
import type { Settings } from '@dsh-tack/settings';
import { BindingError } from '../bindings/problems.ts';
import { bindingNamed } from '../bindings/settings.ts';
import type { Binding, ChannelSettings, LoginStep } from '../contract.ts';
import { saveGrant } from './grant.ts';

/** As in Tencent's client. */
const LOGIN_TIMEOUT_MS = 8 * 60_000;

interface Attempt {
  readonly ending: AbortController;
  /** Has a listener for `digits` while the login waits for them. */
  readonly typed: EventEmitter;
}

export class Logins {
  readonly #ctx: Context;
  readonly #settings: Settings<ChannelSettings>;
  readonly #attempts = new Map<string, Attempt>();

  constructor(ctx: Context, settings: Settings<ChannelSettings>) {
    this.#ctx = ctx;
    this.#settings = settings;
  }

  /** Takes over from a login that the binding has under way. */
  async *start(bindingId: string, signal: AbortSignal): AsyncIterable<LoginStep> {
    const attempt = { ending: new AbortController(), typed: new EventEmitter() };
    this.#attempts.get(bindingId)?.ending.abort(new Error('A newer login took over. Go on with that one.'));
    this.#attempts.set(bindingId, attempt);
    const deadline = AbortSignal.timeout(LOGIN_TIMEOUT_MS);
    const ended = AbortSignal.any([signal, attempt.ending.signal, deadline]);
    try {
      yield* this.#run(this.#bindingOf(bindingId), attempt.typed, ended);
    } catch (error) {
      const cause: unknown = ended.aborted ? ended.reason : error;
      const detail = (cause instanceof BindingError && cause.problem.detail) || safeMessage(cause);
      yield deadline.aborted
        ? { step: 'failed', cause: 'expired', detail: '' }
        : { step: 'failed', cause: 'error', detail };
    } finally {
      if (this.#attempts.get(bindingId) === attempt) this.#attempts.delete(bindingId);
    }
  }

  /** A Chinese keyboard may give full-width digits. */
  verify(bindingId: string, digits: string): void {
    const clean = digits.normalize('NFKC').replace(/[\s-]/g, '');
    if (!/^\d+$/.test(clean)) {
      throw new RouteError('bad-digits', 'That is not a number. Type the digits that the phone shows.');
    }
    if (!this.#attempts.get(bindingId)?.typed.emit('digits', clean)) {
      throw new RouteError('no-login', 'No login is waiting for digits. Start the login again.', 409);
    }
  }

  async *#run(binding: Binding, typed: EventEmitter, signal: AbortSignal): AsyncIterable<LoginStep> {
    const { logIn } = await import('../platforms/weixin/qr-login.ts');
    const http = new HttpClient();
    const digits = async (): Promise<string> => String((await once(typed, 'digits', { signal }))[0]);
    try {
      const ending = yield* logIn({ binding, http, digits, signal });
      // The token is given only once, so it is saved even if the page has gone.
      if ('token' in ending) await saveGrant(this.#ctx, this.#settings, binding.id, ending);
      yield 'token' in ending ? { step: 'done' } : ending;
    } finally {
      await http.close();
    }
  }

  #bindingOf(bindingId: string): Binding {
    const binding = bindingNamed(this.#settings.getOrThrow(), bindingId);
    if (binding.platform !== 'weixin') throw new Error('Only Weixin has a QR login. Paste a token instead.');
    return binding;
  }
}
