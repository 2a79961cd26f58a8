/** What admits a request to Copilot: a bearer, the one host that accepts it, and the headers it needs. */
import * as z from 'zod';
import { Authorization, Secret } from '@dsh-tack/credentials';
import { ModelFailure } from '@dsh-tack/host';
import type { HttpClient } from '@dsh-tack/http';
import type { Account } from '../accounts/account.ts';
import { mayReceiveToken, type Addresses } from '../accounts/addresses.ts';
import { Refused } from './failures.ts';
import { askGitHub } from './github-rest.ts';
import { optional, parseReply } from './replies.ts';

export interface Pass {
  readonly baseUrl: string;
  readonly authorization: Authorization;
  readonly headers: Readonly<Record<string, string>>;
  readonly exchanged: boolean;
  readonly renewAt: number;
}

/** Copilot accepts an exchanged token only from a client that names an editor it knows. */
const EDITOR_HEADERS = {
  'editor-version': 'vscode/1.107.0',
  'editor-plugin-version': 'copilot-chat/0.35.0',
  'copilot-integration-id': 'vscode-chat',
};
const EXPIRY_MARGIN_MS = 5 * 60_000;

const exchanged = z.object({
  token: z.string().regex(/^[ -~]+$/),
  refresh_in: optional(z.number().positive()),
  expires_at: optional(z.number()),
  endpoints: optional(z.object({ api: optional(z.string().min(1)) })),
});

type Exchanged = z.output<typeof exchanged>;

/** Only a GitHub App's token can be exchanged. */
export function needsExchange(mode: Account['mode'], token: Secret): boolean {
  return mode === 'auto' ? token.reveal().startsWith('ghu_') : mode === 'exchange';
}

export function directPass({ addresses: { copilot } }: Account, token: Secret): Pass {
  return {
    baseUrl: copilot,
    authorization: new Authorization(token, copilot),
    headers: {},
    exchanged: false,
    renewAt: Infinity,
  };
}

export async function exchangedPass(http: HttpClient, account: Account, token: Secret): Promise<Pass> {
  const reply = await askGitHub(http, account, token, '/copilot_internal/v2/token', {
    headers: EDITOR_HEADERS,
  }).catch((error: unknown) => {
    if (!(error instanceof Refused) || error.refusal.status !== 404) throw error;
    throw new ModelFailure({
      code: 'INVALID_CREDENTIAL',
      message:
        'GitHub does not exchange this token for a Copilot one. Set mode to direct, or use another app.',
    });
  });
  const granted = await parseReply(reply, exchanged, 'Copilot token');
  const bearer = new Secret(granted.token);
  const baseUrl = hostOf(granted, account.addresses);
  return {
    baseUrl,
    authorization: new Authorization(bearer, baseUrl),
    headers: EDITOR_HEADERS,
    exchanged: true,
    renewAt: renewalTime(granted, Date.now()),
  };
}

/** The host that comes with the token. The one that the account's profile names can differ, and is wrong then. */
export function hostOf({ endpoints, token }: Exchanged, addresses: Addresses): string {
  const proxied = /(?:^|;)proxy-ep=proxy\.([^;]+)/.exec(token)?.[1];
  const named = endpoints?.api ?? (proxied === undefined ? undefined : `https://api.${proxied}`);
  if (addresses.copilotIsFixed || named === undefined) return addresses.copilot;

  const url = URL.parse(named);
  if (url !== null && mayReceiveToken(url, addresses)) return url.origin + url.pathname.replace(/\/+$/, '');
  throw new ModelFailure({
    code: 'UNTRUSTED_HOST',
    message: `GitHub named ${url?.origin ?? 'an invalid address'} as Copilot’s host, and your token was not sent there. If you trust it, set apiBaseUrl to it.`,
  });
}

/** A duration is preferred to a date, because this machine's clock may be wrong. */
export function renewalTime({ refresh_in, expires_at }: Exchanged, now: number): number {
  if (refresh_in !== undefined) return now + refresh_in * 1000;
  return expires_at === undefined ? Infinity : expires_at * 1000 - EXPIRY_MARGIN_MS;
}
