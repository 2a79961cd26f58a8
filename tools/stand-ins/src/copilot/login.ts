/** GitHub's device flow, as its documentation describes it. */
import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { sendJson } from '../server/index.ts';
import { devicePage } from './device-page.ts';
import type { Account, World } from './world.ts';

export const CLIENT_IDS = {
  editor: 'Iv1.b507a08c87ecfe98',
  oauthApp: 'Ov23liDemoOAuthApp01',
  /** A GitHub App whose tokens expire, and whose refresh tokens work once. */
  expiringApp: 'Iv23liDemoExpiring01',
  withoutDeviceFlow: 'Ov23liDemoNoDevice01',
} as const;

const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';
const CODE_LIFETIME_S = 900;

type Fields = Readonly<Record<string, string | number>>;
type Form = Readonly<Record<string, string | undefined>>;

interface Device {
  readonly clientId: string;
  readonly userCode: string;
  readonly expiresAt: number;
  interval: number;
  askedAt: number;
  decision?: Account | 'denied';
}

export class Login {
  intervalSeconds = 5;
  slowDownSeconds = 5;
  tokenLifetimeSeconds = 8 * 3600;
  /** What the newest device code was asked for. */
  lastScope: string | undefined;
  readonly refreshTokens = new Map<string, { readonly account: Account; readonly token: string }>();
  /** Who else can be chosen on the device page. */
  readonly otherVisitors: Account[] = [];
  readonly #world: World;
  readonly #visitor: Account;
  readonly #devices = new Map<string, Device>();

  /** `visitor` is who approves a code on the page. */
  constructor(world: World, visitor: Account) {
    this.#world = world;
    this.#visitor = visitor;
  }

  /** Gives `false` for a code that is unknown, expired or already decided. */
  decide(userCode: string, decision: Account | 'denied' = this.#visitor): boolean {
    const bare = (code: string): string => code.toUpperCase().replace(/[\s-]/g, '');
    const device = this.#devices.values().find((candidate) => bare(candidate.userCode) === bare(userCode));
    if (!device || device.decision || this.#world.now() > device.expiresAt) return false;
    device.decision = decision;
    return true;
  }

  readonly handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const body = await text(request);
    const isJson = request.headers['content-type']?.includes('json');
    const form = isJson ? (JSON.parse(body) as Form) : Object.fromEntries(new URLSearchParams(body));
    const [answer, status = 200] = this.#answer(request, form);
    if (typeof answer === 'string') {
      response.writeHead(status, { 'content-type': 'text/html; charset=utf-8' }).end(answer);
    } else if (request.headers.accept?.includes('application/json')) {
      sendJson(response, status, answer);
    } else {
      response.writeHead(status, { 'content-type': 'application/x-www-form-urlencoded' });
      response.end(new URLSearchParams(answer as Record<string, string>).toString());
    }
  };

  #answer(request: IncomingMessage, form: Form): [fieldsOrPage: Fields | string, status?: number] {
    const logins = [this.#visitor, ...this.otherVisitors].map(({ login }) => login);
    switch (this.#world.routeOf(request)) {
      case 'POST /login/device/code':
        return this.#newDevice(form, `http://${request.headers.host ?? ''}`);
      case 'POST /login/oauth/access_token':
        return [form.grant_type === 'refresh_token' ? this.#refresh(form) : this.#poll(form)];
      case 'GET /login/device':
        return [devicePage('ask', logins)];
      case 'POST /login/device': {
        const denied = form.decision === 'deny';
        const visitor = this.otherVisitors.find(({ login }) => login === form.login);
        const known = this.decide(form.code ?? '', denied ? 'denied' : visitor);
        return [devicePage(known ? (denied ? 'denied' : 'approved') : 'unknown', logins)];
      }
      default:
        return [{ error: 'Not Found' }, 404];
    }
  }

  #newDevice({ client_id: clientId = '', scope }: Form, origin: string): [Fields, number?] {
    if (!Object.values<string>(CLIENT_IDS).includes(clientId)) return [{ error: 'Not Found' }, 404];
    if (clientId === CLIENT_IDS.withoutDeviceFlow) return [{ error: 'device_flow_disabled' }, 400];
    this.lastScope = scope;
    const now = this.#world.now();
    const deviceCode = this.#world.secret('');
    const userCode = randomBytes(4).toString('hex').toUpperCase().replace(/^..../, '$&-');
    const interval = this.intervalSeconds;
    const expiresAt = now + CODE_LIFETIME_S * 1000;
    this.#devices.set(deviceCode, { clientId, userCode, interval, askedAt: now, expiresAt });
    const codes = {
      device_code: deviceCode,
      user_code: userCode,
      verification_uri: `${origin}/login/device`,
    };
    return [{ ...codes, expires_in: CODE_LIFETIME_S, interval }];
  }

  #poll({ client_id: clientId, device_code: deviceCode = '', grant_type: grantType }: Form): Fields {
    const device = this.#devices.get(deviceCode);
    const now = this.#world.now();
    if (grantType !== DEVICE_GRANT) return { error: 'unsupported_grant_type' };
    if (device === undefined) return { error: 'incorrect_device_code' };
    if (device.clientId !== clientId) return { error: 'incorrect_client_credentials' };
    if (now > device.expiresAt) return { error: 'expired_token' };

    const isEarly = now - device.askedAt < device.interval * 1000;
    device.askedAt = now;
    if (isEarly) return { error: 'slow_down', interval: (device.interval += this.slowDownSeconds) };
    if (device.decision === undefined) return { error: 'authorization_pending' };
    if (device.decision === 'denied') return { error: 'access_denied' };
    this.#devices.delete(deviceCode);
    return this.#grant(clientId, device.decision);
  }

  #refresh({ client_id: clientId, refresh_token: refreshToken = '' }: Form): Fields {
    const old = this.refreshTokens.get(refreshToken);
    if (clientId !== CLIENT_IDS.expiringApp) return { error: 'incorrect_client_credentials' };
    if (old === undefined) return { error: 'bad_refresh_token' };
    // A refresh ends both of the old tokens.
    this.refreshTokens.delete(refreshToken);
    this.#world.tokens.delete(old.token);
    return this.#grant(clientId, old.account);
  }

  #grant(clientId: string, account: Account): Fields {
    const kind = clientId.startsWith('Iv') ? 'ghu' : 'gho';
    const details = { token_type: 'bearer', scope: kind === 'gho' ? 'read:user' : '' };
    if (clientId !== CLIENT_IDS.expiringApp)
      return { access_token: this.#world.issue(kind, account), ...details };

    const refreshToken = this.#world.secret('ghr_');
    const seconds = this.tokenLifetimeSeconds;
    const token = this.#world.issue(kind, account, seconds * 1000);
    this.refreshTokens.set(refreshToken, { account, token });
    return { access_token: token, expires_in: seconds, refresh_token: refreshToken, ...details };
  }
}
