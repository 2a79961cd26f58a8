/** Photon's hosted login: a project's id and secret buy a short-lived token for one of its lines. */
import * as z from 'zod';
import { Authorization, scrub, Secret } from '@dsh-tack/credentials';
import { retryAfterMs } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';
import { transportErrorOf } from '../platform-error.ts';
import type { Access } from '../platform.ts';
import { addressOf } from './addresses.ts';

const CLOUD_URL = 'https://spectrum.photon.codes';
const SHARED_LINE_URL = 'https://imessage.spectrum.photon.codes';
const RATE_LIMIT_PAUSE_MS = 10_000;

export interface Project {
  readonly id: string;
  readonly secret: Secret;
}

export interface Grant {
  /** A dedicated line's own. On the shared line, each person writes to a number that Photon assigns. */
  readonly number: string | undefined;
  readonly grpcUrl: URL;
  readonly token: Secret;
  readonly lifetimeMs: number;
}

const expiresIn = z.number().positive();
const tokensSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('shared'), token: z.string(), expiresIn }),
  z.object({
    type: z.literal('dedicated'),
    // An instance's id becomes part of a host name.
    auth: z.record(z.string().regex(/^[\w-]+$/), z.string()),
    numbers: z.record(z.string(), z.string().nullish()).default({}),
    expiresIn,
  }),
]);
type Tokens = z.infer<typeof tokensSchema>;

/** A Telegram token has a colon too, after a number, and is never sent. */
export function projectOf(credential: Secret): Project {
  const [, id, secret] = /^\s*(?!\d+:)([\w-]+)\s*:\s*(\S+)\s*$/.exec(credential.reveal()) ?? [];
  if (id === undefined || secret === undefined)
    throw new BindingError('bad-token', 'Give PROJECT_ID:PROJECT_SECRET');
  return { id, secret: new Secret(secret) };
}

/** `wanted` is the number of a dedicated line. It is needed where the project has several. */
export async function requestGrant(
  { binding, http }: Access,
  project: Project,
  wanted: string | undefined,
  signal: AbortSignal,
): Promise<Grant> {
  const { apiBaseUrl = CLOUD_URL, grpcUrl } = binding;
  if (apiBaseUrl !== CLOUD_URL && grpcUrl === undefined) throw new BindingError('no-grpc-url');

  const basic = new Secret(Buffer.from(`${project.id}:${project.secret.reveal()}`).toString('base64'));
  const reply = await http
    .request(`${apiBaseUrl}/projects/${project.id}/imessage/tokens`, {
      method: 'POST',
      authorization: new Authorization(basic, apiBaseUrl, 'Basic'),
      signal,
    })
    .catch((error: unknown) => {
      // However the login ends, no message has left.
      throw new BindingError('reconnecting', transportErrorOf(error).problem.detail);
    });
  const tokens = await tokensOf(reply);
  const { number, url, token } = lineOf(tokens, wanted);
  return {
    number,
    grpcUrl: new URL(grpcUrl ?? url),
    token: new Secret(token),
    lifetimeMs: tokens.expiresIn * 1000,
  };
}

async function tokensOf(reply: Response): Promise<Tokens> {
  const { data, message } = Object(await reply.json().catch(() => undefined)) as Record<string, unknown>;
  const tokens = tokensSchema.safeParse(data).data;
  if (reply.ok && tokens) return tokens;

  const words = typeof message === 'string' ? scrub(message) : `HTTP ${reply.status} with no token`;
  if (reply.status === 429) {
    throw new BindingError('rate-limited', words, retryAfterMs(reply.headers) ?? RATE_LIMIT_PAUSE_MS);
  }
  throw new BindingError([401, 403, 404].includes(reply.status) ? 'bad-token' : 'reconnecting', words);
}

function lineOf(tokens: Tokens, wanted: string | undefined): { number?: string; url: string; token: string } {
  if (tokens.type === 'shared') return { url: SHARED_LINE_URL, token: tokens.token };
  const lines = Object.entries(tokens.auth).flatMap(([instance, token]) => {
    // A line that is still being set up has no number.
    const number = tokens.numbers[instance];
    return number
      ? { number: addressOf(number) ?? number, url: `https://${instance}.imsg.photon.codes`, token }
      : [];
  });
  const [first, ...others] = lines;
  if (!first) throw new BindingError('failed', 'The Photon project has no iMessage line');
  const chosen = others.length === 0 ? first : lines.find(({ number }) => number === wanted);
  if (chosen) return chosen;
  throw new BindingError(
    'wrong-account',
    `Set accountId to ${lines.map(({ number }) => number).join(' or ')}`,
  );
}
