/** The tool that says who is signed in. */
import * as z from 'zod';
import { HOW_TO_SET_TOKEN, whereTokenIs } from '../api/token.ts';
import { joined, lines, listed } from '../results/text.ts';
import { githubTool } from '../tools/tool.ts';
import { readAccount } from './read-account.ts';

export const getMe = githubTool({
  name: 'github_get_me',
  description: "Show the signed-in GitHub user, the token's source and scopes, and the rate limit left.",
  parameters: z.strictObject({}),
  access: 'read',
  advice: 'Call it when the user says "my", or after a refusal that you do not understand.',
  intent: () => 'read who the token belongs to.',
  run: (_args, github) => readAccount(github),

  render({ site, token, user, scopes, expires, rate_limit }) {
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
  },
});
