/** The tool that says who is signed in. */
import * as z from 'zod';
import { HOW_TO_SET_TOKEN, whereTokenIs } from '../api/token.ts';
import { clipped, joined, lines, listed } from '../results/text.ts';
import { githubTool } from '../tools/tool.ts';
import type { Account } from './account.ts';
import { readAccount } from './read-account.ts';

const MAX_ALLOWLIST_CHARS = 800;

export const getMe = githubTool({
  name: 'github_get_me',
  description: 'Show the GitHub user, token, allowlist and rate limit.',
  parameters: z.strictObject({}),
  access: 'read',
  advice: 'Call it when the user says "my", or after a refusal that you do not understand.',
  intent: () => 'read who the token belongs to.',
  run: async (_args, github) => ({
    ...(await readAccount(github)),
    allowed_repositories: github.allowlist.isSet ? github.allowlist.entries : undefined,
  }),
  render: ({ allowed_repositories: allowed, ...account }) =>
    lines(
      describe(account),
      allowed &&
        `Only these can be reached (allowedRepositories has ${allowed.length}): ${clipped(allowed.join(', '), MAX_ALLOWLIST_CHARS)}`,
    ),
});

function describe({ site, token, user, scopes, expires, rate_limit }: Account): string {
  if (token === undefined) {
    return `Anonymous on ${site}: public repositories can be read, and anything else needs a token. ${HOW_TO_SET_TOKEN}`;
  }
  const who = user ? joined(' ', user.login, user.name && `(${user.name})`) : 'an app, with no user';
  return lines(
    `Signed in to ${site} as ${who}`,
    joined(', ', `Token: ${token.kind}`, whereTokenIs(token), expires && `expires ${expires}`),
    scopes && (listed('Scopes', scopes) ?? 'Scopes: none'),
    rate_limit && `Rate limit: ${rate_limit.remaining} of ${rate_limit.limit} left`,
  );
}
