/** An error reply as plain data. Its body is JSON of several shapes or bare text, whatever its content type. */
import * as z from 'zod';
import { scrub } from '@dsh-tack/credentials';
import { retryAfterMs } from '@dsh-tack/http';
import { clippedLine } from '@dsh-tack/text';
import { optional } from './replies.ts';
import type { RequestFacts } from './request-facts.ts';

const MAX_TEXT_LENGTH = 300;

export interface Refusal {
  readonly status: number;
  readonly host: string;
  /** The service's own code, which is often empty. */
  readonly code: string;
  readonly text: string;
  readonly requestId?: string | undefined;
  readonly retryAfterMs?: number | undefined;
  readonly resetDate?: string | undefined;
  readonly request?: RequestFacts | undefined;
}

const text = optional(z.string());
const errorBody = z.object({
  error: optional(z.object({ message: text, code: text })),
  message: text,
  error_details: optional(z.object({ message: text, notification_id: text })),
});

export async function readRefusal(reply: Response, baseUrl: string): Promise<Refusal> {
  const { status, headers } = reply;
  const body = await reply.text().catch(() => '');
  const { error, message, error_details: details } = parsed(body);
  // A gateway's HTML page says nothing that its status does not.
  const said = error?.message ?? details?.message ?? message ?? (/^\s*</.test(body) ? '' : body);
  const quota = [...headers].find(([name]) => name.startsWith('x-quota-snapshot-'))?.[1];
  return {
    status,
    host: new URL(baseUrl).host,
    code: error?.code ?? details?.notification_id ?? '',
    text: quoted(said),
    requestId: requestIdOf(headers),
    retryAfterMs: retryAfterMs(headers) ?? untilLimitResets(headers),
    resetDate: new URLSearchParams(quota).get('rst') ?? undefined,
  };
}

/** The service's own words, fit for a message: one short line with no secret. */
export function quoted(said: string): string {
  return clippedLine(scrub(said), MAX_TEXT_LENGTH);
}

/** GitHub's REST API, which exchanges tokens, names the end of its hourly limit in epoch seconds. */
function untilLimitResets(headers: Headers): number | undefined {
  if (headers.get('x-ratelimit-remaining') !== '0') return undefined;
  const waitMs = Number(headers.get('x-ratelimit-reset')) * 1000 - Date.now();
  return Number.isSafeInteger(waitMs) && waitMs > 0 ? waitMs : undefined;
}

export function requestIdOf(headers: Headers): string | undefined {
  return headers.get('x-github-request-id') || headers.get('x-request-id') || undefined;
}

function parsed(body: string): Partial<z.output<typeof errorBody>> {
  try {
    return errorBody.parse(JSON.parse(body));
  } catch {
    return {};
  }
}

export function isSpentQuota({ status, code, text }: Refusal): boolean {
  return status === 402 || (status === 429 && /quota[ _]exceeded/i.test(`${code} ${text}`));
}

/** GitHub's REST API answers 403 for its rate limits too, which says nothing against the account. */
export function isRateLimit({ status, text }: Refusal): boolean {
  return status === 429 || (status === 403 && /\brate limit/i.test(text));
}

/** Another pass may be accepted where this one was not. */
export function isStalePass({ status, text }: Refusal): boolean {
  return status === 421 || (status === 401 && /expired/i.test(text));
}

/** The list of models promised something that the service now denies. */
export function outdatesModels({ code }: Refusal): boolean {
  return ['model_not_supported', 'unsupported_api_for_model', 'invalid_reasoning_effort'].includes(code);
}

export function refusesTemperature({ status, text }: Refusal): boolean {
  return status === 400 && /\btemperature\b/i.test(text);
}

export function refusesImages({ status, text, request }: Refusal): boolean {
  const holdsImages = (request?.composition.imageCount ?? 0) > 0;
  return status === 400 && holdsImages && /\b(?:image|vision)/i.test(text);
}

/** A server that does not expect gzip says that it is unsupported, or fails to read it as JSON. */
export function refusesGzip({ status, text, request }: Refusal): boolean {
  if (request?.gzipBytes === undefined) return false;
  return status === 415 || (status === 400 && /gzip|encoding|pars|json|^bad request$|^$/i.test(text));
}
