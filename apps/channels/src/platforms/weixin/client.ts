/** The calls that need a token, tied to one bot. */
import * as z from 'zod';
import { Authorization, type Secret } from '@dsh-tack/credentials';
import { BindingError } from '../../bindings/problems.ts';
import type { Access } from '../platform.ts';
import { accountIdOf } from './account.ts';
import { apiUrlOf } from './addresses.ts';
import { callService, PROTOCOL_VERSION, type Call } from './wire.ts';

const BASE_INFO = { channel_version: PROTOCOL_VERSION, bot_agent: 'dsh-channels/1' };

/** For a call whose answer says only whether it worked. */
export const ANY_ANSWER = z.unknown();

export class BotClient {
  readonly access: Access;
  readonly #accountId: string;
  #stale: { readonly token: Secret; readonly error: BindingError } | undefined;

  constructor(access: Access, accountId: string) {
    this.access = access;
    this.#accountId = accountId;
  }

  /** Fails with a `BindingError`, or with the reason of `signal`. */
  async call<Answer>(call: Call<Answer>, signal: AbortSignal): Promise<Answer> {
    const token = await this.access.token();
    if (this.#stale?.token.equals(token)) throw this.#stale.error;
    return this.#callWith(token, call, signal);
  }

  /** For the poller. As in Tencent's client, no other call is made while this one finds the token stale. */
  async listen<Answer>(call: Call<Answer>, signal: AbortSignal): Promise<Answer> {
    const token = await this.access.token();
    try {
      const answer = await this.#callWith(token, call, signal);
      this.#stale = undefined;
      return answer;
    } catch (error) {
      if (error instanceof BindingError && error.problem.code === 'bad-token') this.#stale = { token, error };
      throw error;
    }
  }

  async #callWith<Answer>(token: Secret, call: Call<Answer>, signal: AbortSignal): Promise<Answer> {
    const { binding, http } = this.access;
    if (accountIdOf(token, binding.accountId) !== this.#accountId) throw new BindingError('account-changed');
    const url = apiUrlOf(binding);
    const service = { http, url, authorization: new Authorization(token, url) };
    return callService(service, { ...call, body: { ...call.body, base_info: BASE_INFO } }, signal);
  }
}
