/** What every feature builds on: the settings, the accounts, and the way to GitHub as one of them. */
import type { HttpClient } from '@dsh-tack/http';
import type { Settings } from '@dsh-tack/settings';
import type { CopilotApi } from './access/copilot-api.ts';
import type { Accounts } from './accounts/accounts.ts';
import type { GitHubTokens } from './accounts/github-tokens.ts';
import type { CopilotSettings } from './settings.ts';
import type { Activity } from './turns/activity.ts';

export interface Core {
  readonly settings: Settings<CopilotSettings>;
  readonly http: HttpClient;
  readonly accounts: Accounts;
  readonly tokens: GitHubTokens;
  readonly api: CopilotApi;
  readonly activity: Activity;
}
