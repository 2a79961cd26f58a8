/** What a token is known not to do for a group of tools. GitHub reports the scopes of classic and OAuth tokens only. */
import type { Account } from '../account/account.ts';
import type { Switch } from '../tools/switches.ts';

export type Gap =
  | { readonly kind: 'no-token' | 'needs-classic' | 'needs-user' | 'own-projects' }
  | { readonly kind: 'scope'; readonly scope: string };

/** Each inner list is one need, met by any of its scopes. The first is the one to suggest. */
const SCOPES: Record<Switch, readonly (readonly [string, ...string[]])[]> = {
  enableIssueWrites: [['repo']],
  enableGitDataTools: [['repo'], ['workflow']],
  enableRepoCreation: [['repo']],
  enableCloneTools: [['repo']],
  enableActionsTools: [['repo']],
  enableTriageTools: [['repo']],
  enableNotificationTools: [['notifications', 'repo']],
  enableDiscussionTools: [['repo']],
  enableGistTools: [['gist']],
  enableProjectTools: [['project']],
  enableSecurityTools: [['security_events', 'repo']],
  enablePeopleTools: [['read:org', 'write:org', 'admin:org']],
  enableCopilotTools: [['repo']],
  enableAdminMutations: [['repo']],
};

export function gapOf(group: Switch, { token, scopes }: Account): Gap | undefined {
  if (token === undefined) return { kind: 'no-token' };
  if (token.kind === 'fine-grained' || token.kind.startsWith('app-')) {
    if (group === 'enableNotificationTools') return { kind: 'needs-classic' };
    if (token.kind === 'fine-grained' && group === 'enableProjectTools') return { kind: 'own-projects' };
    const isPersonal = group === 'enableGistTools' || group === 'enableCopilotTools';
    return token.kind === 'app-installation' && isPersonal ? { kind: 'needs-user' } : undefined;
  }
  const unmet = scopes && SCOPES[group].find((need) => !need.some((scope) => scopes.includes(scope)));
  return unmet && { kind: 'scope', scope: unmet[0] };
}
