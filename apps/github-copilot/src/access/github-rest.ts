/** GitHub's REST API, which takes the GitHub token in either mode. */
import { Authorization, type Secret } from '@dsh-tack/credentials';
import type { HttpClient, RequestOptions } from '@dsh-tack/http';
import type { Account } from '../accounts/account.ts';
import { Refused } from './failures.ts';
import { readRefusal } from './refusal.ts';

export const USER_AGENT = 'dsh-tack-github-copilot';

export async function askGitHub(
  http: HttpClient,
  { addresses: { rest } }: Pick<Account, 'addresses'>,
  token: Secret,
  path: string,
  options: Pick<RequestOptions, 'timeoutMs'> & { readonly headers?: Readonly<Record<string, string>> },
): Promise<Response> {
  const reply = await http.request(rest + path, {
    ...options,
    headers: {
      accept: 'application/json',
      'user-agent': USER_AGENT,
      'x-github-api-version': '2025-04-01',
      ...options.headers,
    },
    authorization: new Authorization(token, rest, 'token'),
    redirect: 'manual',
  });
  if (!reply.ok) throw new Refused(await readRefusal(reply, rest));
  return reply;
}
