/** Who an account is, and when its allowance renews. Reading this spends nothing, and no turn depends on it. */
import * as z from 'zod';
import type { HttpClient } from '@dsh-tack/http';
import { askGitHub } from '../access/github-rest.ts';
import { optional, parseReply } from '../access/replies.ts';
import { checked } from '../diagnostics/account-checks.ts';
import type { Account } from './account.ts';
import type { GitHubTokens } from './github-tokens.ts';

const TIMEOUT_MS = 5000;

const text = optional(z.string());
const user = z.object({
  login: text,
  copilot_plan: text,
  quota_reset_date: text,
  limited_user_reset_date: text,
});

export interface Profile {
  readonly login: string | undefined;
  readonly plan: string | undefined;
  readonly resetDate: string | undefined;
}

export async function readProfile(
  http: HttpClient,
  tokens: GitHubTokens,
  account: Account,
): Promise<Profile> {
  const found = await checked('identity', async () => {
    const token = await tokens.of(account);
    const reply = await askGitHub(http, account, token, '/copilot_internal/user', { timeoutMs: TIMEOUT_MS });
    return parseReply(reply, user, 'account');
  });
  return {
    login: found.login,
    plan: found.copilot_plan,
    resetDate: found.quota_reset_date ?? found.limited_user_reset_date,
  };
}
