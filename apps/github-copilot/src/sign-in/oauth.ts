/** GitHub's two OAuth endpoints. Both report most errors in the body of an HTTP 200. */
import * as z from 'zod';
import type { HttpClient } from '@dsh-tack/http';
import { Refused } from '../access/failures.ts';
import { USER_AGENT } from '../access/github-rest.ts';
import { readRefusal } from '../access/refusal.ts';
import { optional, parseReply } from '../access/replies.ts';
import { tokenField, type Grant } from '../accounts/grant.ts';

type Form = Readonly<Record<string, string>>;

const seconds = z.number().positive().max(86_400);
const oauthError = z.object({ error: z.string(), interval: optional(seconds) });

const deviceCode = z.object({
  device_code: tokenField,
  user_code: z.string().min(1),
  // The page turns this into a link.
  verification_uri: z.url({ protocol: /^https?$/ }),
  expires_in: seconds.catch(900),
  interval: seconds.catch(5),
});

const grant = z
  .object({ access_token: tokenField, refresh_token: optional(tokenField), expires_in: optional(z.number()) })
  .transform(({ access_token: token, refresh_token, expires_in }): Grant => {
    if (refresh_token === undefined || expires_in === undefined) return { token };
    return { token, refresh: { token: refresh_token, expiresAt: Date.now() + expires_in * 1000 } };
  });

export type OAuthError = z.output<typeof oauthError>;
export type DeviceCode = z.output<typeof deviceCode>;

export async function requestDeviceCode(
  http: HttpClient,
  loginUrl: string,
  form: Form,
  signal: AbortSignal,
): Promise<DeviceCode | OAuthError> {
  const reply = await post(http, `${loginUrl}/login/device/code`, form, signal);
  return parseReply(reply, z.union([deviceCode, oauthError]), 'device code');
}

export async function requestGrant(
  http: HttpClient,
  loginUrl: string,
  form: Form,
  signal?: AbortSignal,
): Promise<Grant | OAuthError> {
  const reply = await post(http, `${loginUrl}/login/oauth/access_token`, form, signal);
  return parseReply(reply, z.union([grant, oauthError]), 'token');
}

async function post(http: HttpClient, url: string, form: Form, signal?: AbortSignal): Promise<Response> {
  const reply = await http.request(url, {
    method: 'POST',
    headers: { accept: 'application/json', 'user-agent': USER_AGENT },
    body: new URLSearchParams(form),
    redirect: 'manual',
    signal,
  });
  if (reply.status >= 500 || reply.status === 429) throw new Refused(await readRefusal(reply, url));
  return reply;
}
