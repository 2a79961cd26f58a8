/** Asks GitHub for an account's quota, which spends nothing. */
import type { HttpClient } from '@dsh-tack/http';
import { askGitHub } from '../access/github-rest.ts';
import { parseReply } from '../access/replies.ts';
import type { Account } from '../accounts/account.ts';
import type { GitHubTokens } from '../accounts/github-tokens.ts';
import { checked } from '../diagnostics/account-checks.ts';
import type { Quota } from './quota.ts';
import { profile, quotaInProfile } from './snapshots.ts';

const TIMEOUT_MS = 5000;

export function readQuota(http: HttpClient, tokens: GitHubTokens, account: Account): Promise<Quota> {
  return checked('quota', async () => {
    const token = await tokens.of(account);
    const reply = await askGitHub(http, account, token, '/copilot_internal/user', { timeoutMs: TIMEOUT_MS });
    return quotaInProfile(await parseReply(reply, profile, 'quota'));
  });
}
