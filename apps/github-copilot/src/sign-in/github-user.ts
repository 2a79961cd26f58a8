/** Whose token is this? GitHub's number for a user stays the same when the login changes. */
import * as z from 'zod';
import type { Secret } from '@dsh-tack/credentials';
import type { HttpClient } from '@dsh-tack/http';
import { askGitHub } from '../access/github-rest.ts';
import { parseReply } from '../access/replies.ts';
import type { Addresses } from '../accounts/addresses.ts';

const TIMEOUT_MS = 5000;

const user = z.object({ id: z.int(), login: z.string().min(1) });

export type GitHubUser = z.output<typeof user>;

export async function readUser(http: HttpClient, addresses: Addresses, token: Secret): Promise<GitHubUser> {
  // The version that Copilot's endpoints take is not one of the public API's.
  const options = { timeoutMs: TIMEOUT_MS, headers: { 'x-github-api-version': '2022-11-28' } };
  return parseReply(await askGitHub(http, { addresses }, token, '/user', options), user, 'user');
}
