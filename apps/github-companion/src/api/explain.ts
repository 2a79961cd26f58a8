/** Turns an error reply into its cause and its fix. */
import * as z from 'zod';
import { Refusal } from './errors.ts';
import { rateLimitOf, type RateLimit } from './rate-limit.ts';
import { HOW_TO_SET_TOKEN, whereTokenIs, type TokenFacts } from './token.ts';

export interface ErrorReply {
  readonly status: number;
  readonly headers: Headers;
  /** Parsed JSON. A proxy's page of HTML is left out. */
  readonly body: unknown;
}

const MAX_QUOTED_CHARS = 600;

const detail = z
  .object({ field: z.string(), code: z.string(), message: z.string().nullable(), value: z.unknown() })
  .partial();
const errorBody = z.object({
  message: z.string(),
  errors: z.array(z.union([z.string(), detail])).catch([]),
});

export function explain({ status, headers, body }: ErrorReply, token: TokenFacts | undefined): Refusal {
  const said = whatGitHubSaid(body);
  const limit = rateLimitOf(status, headers, said ?? '');
  if (limit) return new Refusal(status, explainLimit(limit, token), { waitMs: limit.waitMs });

  const cause = said ?? `The server answered ${status}, and not as GitHub's API does`;
  const fix =
    said === undefined && status < 500 ? 'Check apiBaseUrl and the proxy.' : fixFor(status, headers, token);
  return new Refusal(status, `${cause.replace(/\.$/, '')}. ${fix}`.trim());
}

function whatGitHubSaid(body: unknown): string | undefined {
  const { data } = errorBody.safeParse(body);
  if (data === undefined) return undefined;
  const details = data.errors.map((error) =>
    typeof error === 'string'
      ? error
      : (error.message ??
        [error.field, JSON.stringify(error.value ?? undefined), error.code].filter(Boolean).join(' ')),
  );
  const said = details.length > 0 ? `${data.message}: ${details.join('; ')}` : data.message;
  return said.slice(0, MAX_QUOTED_CHARS).toWellFormed();
}

function explainLimit({ kind, waitMs, until }: RateLimit, token: TokenFacts | undefined): string {
  const seconds = Math.ceil(waitMs / 1000);
  const wait = seconds > 120 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`;
  const retry = `Do not try again before ${until.toISOString().replace(/\.\d+/, '')} (in ${wait})`;
  if (kind === 'secondary') return `GitHub's secondary rate limit refused too fast a pace. ${retry}.`;
  return token
    ? `The token's rate limit is used up. ${retry}.`
    : `The rate limit for anonymous requests is used up. ${retry}, or set a token, which has a higher one.`;
}

function fixFor(status: number, headers: Headers, token: TokenFacts | undefined): string {
  if (status >= 500) return 'Try again in a moment.';
  if (status === 422) return 'Correct the arguments.';
  if (status !== 401 && status !== 403 && status !== 404) return '';

  if (token === undefined) {
    return status === 404
      ? `No token is set, and GitHub shows a private repository only to a token. ${HOW_TO_SET_TOKEN} If the repository is public, check the spelling.`
      : `This needs a token. ${HOW_TO_SET_TOKEN}`;
  }
  if (status === 401) return `The token is wrong, expired or revoked: replace ${whereTokenIs(token)}.`;
  if (status === 403) return missingAccess(headers, token);
  return `Check the spelling; if the repository is private, the token needs access to it. ${howToGainSight(headers, token)}, or replace ${whereTokenIs(token)}.`;
}

/** A 404 does not say what the token lacks, but each kind is given a repository in its own way. */
function howToGainSight(headers: Headers, { kind }: TokenFacts): string {
  if (kind === 'fine-grained') return "Add the repository to it in GitHub's token settings";
  if (kind === 'app-user' || kind === 'app-installation') return 'Install its app on the repository';
  return scopesIn(headers, 'x-oauth-scopes')?.includes('repo') === false
    ? "Give it the scope repo in GitHub's token settings"
    : "Ask the repository's owner to let its user in";
}

function scopesIn(headers: Headers, name: string): readonly string[] | undefined {
  const list = headers.get(name);
  return list === null ? undefined : (list.match(/[\w:]+/g) ?? []);
}

function missingAccess(headers: Headers, { kind }: TokenFacts): string {
  if (headers.get('x-github-sso')?.startsWith('required')) {
    return "Authorise the token for the organisation's single sign-on, in GitHub's token settings.";
  }
  const permissions = headers.get('x-accepted-github-permissions')?.replace(/;\s*/g, ' or ');
  if (permissions && kind === 'fine-grained') {
    return `Give the token ${permissions} on this repository; a fine-grained token covers one owner, so other people's repositories need a classic one.`;
  }
  if (permissions) return `The token needs the permission ${permissions}.`;

  const accepted = scopesIn(headers, 'x-accepted-oauth-scopes') ?? [];
  const held = scopesIn(headers, 'x-oauth-scopes') ?? [];
  const lacksScope = accepted.length > 0 && !accepted.some((scope) => held.includes(scope));
  return lacksScope ? `The token needs the scope ${accepted.join(' or ')}.` : '';
}
