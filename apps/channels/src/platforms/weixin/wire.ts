/** One call to iLink: its headers, its JSON and its two ways to fail. */
import { randomInt } from 'node:crypto';
import * as z from 'zod';
import type { Authorization } from '@dsh-tack/credentials';
import type { HttpClient, RequestOptions } from '@dsh-tack/http';
import { transportErrorOf } from '../platform-error.ts';
import { refusalOf, STALE_TOKEN, statusErrorOf } from './errors.ts';

/** The release of Tencent's client whose protocol this is. A header carries it as one number. */
export const PROTOCOL_VERSION = '2.4.9';

const APP_HEADERS = {
  'iLink-App-Id': 'bot',
  'iLink-App-ClientVersion': String(PROTOCOL_VERSION.split('.').reduce((sum, part) => sum * 256 + +part, 0)),
};

const TIMEOUT_MS = 15_000;
const ID_FIELDS = new Set(['message_id', 'msg_id', 'svr_id']);

const outcome = z.object({
  ret: z.number().default(0),
  errcode: z.number().default(0),
  errmsg: z.string().catch(''),
});

export interface Call<Answer> {
  /** After `/ilink/bot/`. */
  readonly path: string;
  /** A call without one is a GET. */
  readonly body?: object;
  readonly answer: z.ZodType<Answer>;
  readonly timeoutMs?: number;
  /** A value in the body that no error may repeat. */
  readonly hidden?: string | undefined;
}

export interface Service {
  readonly http: HttpClient;
  readonly url: string;
  readonly authorization?: Authorization;
}

/** Fails with a `PlatformError`, or with the reason of `signal`. */
export async function callService<Answer>(
  { http, url, authorization }: Service,
  { path, body, answer, timeoutMs = TIMEOUT_MS, hidden }: Call<Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const options = { ...(body ? postOf(body) : { headers: APP_HEADERS }), authorization, timeoutMs, signal };
  // A redirect could lead out of the service.
  const reply = await answerTo(
    http.request(`${url}/ilink/bot/${path}`, { ...options, redirect: 'manual' }),
    signal,
  );
  if (!reply.ok) throw statusErrorOf(reply);

  const json = await reply
    .text()
    .then(parseExactly)
    .catch(() => undefined);
  const { ret, errcode, errmsg } = read(outcome, json);
  // Where both are set, `errcode` is the more exact, but either can tell of a stale token.
  const code = ret === STALE_TOKEN ? ret : errcode || ret;
  if (code !== 0) throw refusalOf(code, hidden ? errmsg.replaceAll(hidden, '…') : errmsg);
  return read(answer, json);
}

export function answerTo(request: Promise<Response>, signal: AbortSignal): Promise<Response> {
  return request.catch((error: unknown) => {
    signal.throwIfAborted();
    throw transportErrorOf(error);
  });
}

function postOf(body: object): RequestOptions {
  const headers = {
    ...APP_HEADERS,
    'Content-Type': 'application/json',
    AuthorizationType: 'ilink_bot_token',
    'X-WECHAT-UIN': btoa(String(randomInt(2 ** 32))),
  };
  return { method: 'POST', headers, body: JSON.stringify(body) };
}

/** Ids are bare 64-bit numbers, which a double would round, so their digits are kept. A null is left out. */
function parseExactly(text: string): unknown {
  return JSON.parse(text, (key, value: unknown, context?: { readonly source?: string }) =>
    typeof value === 'number' && ID_FIELDS.has(key) ? context?.source : (value ?? undefined),
  );
}

function read<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw transportErrorOf(parsed.error);
  return parsed.data;
}
