/** The device flow of RFC 8628: get a code, then ask at the server's pace until the user has decided. */
import { setTimeout } from 'node:timers/promises';
import { ModelFailure, RouteError } from '@dsh-tack/host';
import { HttpFailure, type HttpClient } from '@dsh-tack/http';
import { asModelFailure } from '../access/failures.ts';
import { quoted } from '../access/refusal.ts';
import type { Grant } from '../accounts/grant.ts';
import { requestDeviceCode, requestGrant, type DeviceCode, type OAuthError } from './oauth.ts';

const GRANT_TYPE = 'urn:ietf:params:oauth:grant-type:device_code';
const SLOW_DOWN_SECONDS = 5;
/** A virtual machine's clock can run fast. Each early poll widens the margin, so any clock catches up. */
const FIRST_MARGIN = 1.1;
const MARGIN_STEP = 0.2;
const MAX_BACKOFF_SECONDS = 60;

export interface DeviceFlow {
  readonly http: HttpClient;
  readonly loginUrl: string;
  readonly clientId: string;
  readonly signal: AbortSignal;
}

export async function startDeviceFlow(flow: DeviceFlow, scope: string): Promise<DeviceCode> {
  const form = { client_id: flow.clientId, scope };
  const reply = await requestDeviceCode(flow.http, flow.loginUrl, form, flow.signal);
  if ('error' in reply) throw explained(reply.error);
  return reply;
}

export async function awaitApproval(
  flow: DeviceFlow,
  code: DeviceCode,
  wait = (milliseconds: number): Promise<void> =>
    setTimeout(milliseconds, undefined, { signal: flow.signal }),
): Promise<Grant> {
  const expiresAt = Date.now() + code.expires_in * 1000;
  let { interval } = code;
  let margin = FIRST_MARGIN;
  let backoff = 0;
  for (;;) {
    await wait(Math.max(interval, backoff) * 1000 * margin);
    const reply = await poll(flow, code);
    // A poll that fails is repeated more slowly, since the user may be approving the code at that moment.
    if (reply instanceof ModelFailure) {
      const askedMs = reply.failure.providerRetryAfterMs ?? 0;
      if (Date.now() + askedMs > expiresAt) throw reply;
      backoff = Math.max(askedMs / 1000, Math.min(MAX_BACKOFF_SECONDS, 2 * Math.max(interval, backoff)));
      continue;
    }
    backoff = 0;
    if ('token' in reply) return reply;
    if (reply.error === 'slow_down') {
      interval = reply.interval ?? interval + SLOW_DOWN_SECONDS;
      margin += MARGIN_STEP;
    } else if (reply.error !== 'authorization_pending') throw explained(reply.error);
    if (Date.now() > expiresAt) throw explained('expired_token');
  }
}

async function poll(flow: DeviceFlow, code: DeviceCode): Promise<Grant | OAuthError | ModelFailure> {
  const form = { client_id: flow.clientId, device_code: code.device_code.reveal(), grant_type: GRANT_TYPE };
  try {
    return await requestGrant(flow.http, flow.loginUrl, form, flow.signal);
  } catch (error) {
    if (error instanceof HttpFailure || error instanceof ModelFailure) return asModelFailure(error);
    throw error;
  }
}

function explained(error: string): RouteError {
  switch (error) {
    case 'expired_token':
    case 'token_expired':
      return new RouteError(
        'code-expired',
        'The code expired before it was approved. Sign in again for a new one.',
      );
    case 'access_denied':
      return new RouteError('denied', 'The sign-in was cancelled on GitHub. Sign in again to retry.');
    case 'device_flow_disabled':
      return new RouteError(
        'device-flow-disabled',
        'The app with this client ID has the device flow turned off. Enable it on the app’s page on GitHub.',
      );
    case 'incorrect_client_credentials':
    case 'Not Found':
      return new RouteError(
        'unknown-client',
        'GitHub does not know this client ID. Check it and the GitHub address.',
      );
    default:
      return new RouteError('sign-in-failed', `GitHub ended the sign-in (${quoted(error)}). Sign in again.`);
  }
}
