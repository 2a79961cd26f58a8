/** iLink's QR login, from the first code to the token. */
import { setTimeout as sleep } from 'node:timers/promises';
import { encode } from 'uqr';
import * as z from 'zod';
import { Secret } from '@dsh-tack/credentials';
import { retry, type HttpClient } from '@dsh-tack/http';
import type { Binding, LoginStep } from '../../contract.ts';
import { PlatformError } from '../platform-error.ts';
import { accountIdOf } from './account.ts';
import { apiUrlOf, withinService } from './addresses.ts';
import { callService, type Service } from './wire.ts';

const MAX_CODES = 3;
const STATUS_TIMEOUT_MS = 45_000;
/** Between two polls that tell the same, should the server not hold them. */
const PAUSE_MS = 250;
/** A scan may be under way, so a short outage must not end the login. */
const RETRIES = {
  retries: 6,
  baseMs: 250,
  maxMs: 4000,
  when: (error: unknown) => error instanceof PlatformError,
};

const optionalText = z.string().trim().optional();
const qrCode = z.object({ qrcode: z.string().min(1), qrcode_img_content: z.string().min(1) });
const qrStatus = z.object({
  status: z.string(),
  redirect_host: optionalText,
  bot_token: optionalText,
  ilink_bot_id: optionalText,
  ilink_user_id: optionalText,
  baseurl: optionalText,
});

type Status = z.output<typeof qrStatus>;
type Failure = Extract<LoginStep, { step: 'failed' }>;

export interface Grant {
  readonly token: Secret;
  readonly accountId: string;
  readonly owner: string | undefined;
  /** Where the bot is served, if that is within the service. */
  readonly apiBaseUrl: string | undefined;
}

export interface Login {
  readonly binding: Binding;
  readonly http: HttpClient;
  /** Resolves with the next digits that the person types. */
  readonly digits: () => Promise<string>;
  readonly signal: AbortSignal;
}

const EXPIRED: Failure = { step: 'failed', cause: 'expired', detail: '' };

export async function* logIn(login: Login): AsyncGenerator<LoginStep, Grant | Failure> {
  const home = { http: login.http, url: apiUrlOf(login.binding) };
  const call = { path: 'get_bot_qrcode?bot_type=3', body: { local_token_list: [] }, answer: qrCode };
  for (let issued = 0; issued < MAX_CODES; issued += 1) {
    const { qrcode, qrcode_img_content: url } = await callService(home, call, login.signal);
    yield { step: 'scan', url, qr: encode(url, { border: 0 }).data.map((row) => row.map(Number).join('')) };
    const ending = yield* follow(qrcode, home, login);
    if (ending !== EXPIRED) return ending;
  }
  return EXPIRED;
}

async function* follow(
  qrcode: string,
  home: Service,
  { digits, signal }: Login,
): AsyncGenerator<LoginStep, Grant | Failure> {
  const query = new URLSearchParams({ qrcode });
  let service = home;
  for (let previous = 'wait'; ;) {
    const call = {
      path: `get_qrcode_status?${query.toString()}`,
      answer: qrStatus,
      timeoutMs: STATUS_TIMEOUT_MS,
    };
    const answer = await retry(() => callService(service, call, signal), { ...RETRIES, signal });
    switch (answer.status) {
      case 'confirmed':
        return grantOf(answer, home.url);
      case 'binded_redirect':
        return { step: 'failed', cause: 'already-bound', detail: '' };
      case 'expired':
      case 'verify_code_blocked':
        return EXPIRED;
      case 'need_verifycode':
        yield { step: 'verify', wasWrong: query.has('verify_code') };
        query.set('verify_code', await digits());
        continue;
      case 'scaned':
        if (previous !== answer.status || query.has('verify_code')) yield { step: 'confirm' };
        query.delete('verify_code');
        break;
      case 'scaned_but_redirect':
        if (answer.redirect_host) service = redirected(home, answer.redirect_host);
    }
    if (answer.status === previous) await sleep(PAUSE_MS, undefined, { signal });
    previous = answer.status;
  }
}

function redirected(service: Service, host: string): Service {
  const url = withinService(`${new URL(service.url).protocol}//${host}`, service.url);
  if (url === undefined) {
    throw new Error(`The login was sent on to ${host}, which is not part of the service. Check apiBaseUrl.`);
  }
  return { ...service, url: url.origin };
}

function grantOf(answer: Status, configuredUrl: string): Grant {
  if (!answer.bot_token) throw new Error('Weixin confirmed the login but gave no token. Sign in again.');
  const token = new Secret(answer.bot_token);
  const url = withinService(answer.baseurl, configuredUrl);
  return {
    token,
    accountId: accountIdOf(token, answer.ilink_bot_id || undefined),
    owner: answer.ilink_user_id || undefined,
    apiBaseUrl: url && (url.origin + url.pathname).replace(/\/+$/, ''),
  };
}
