/** The switch that a mutation needs. Every one has a switch, so one that GitHub adds later is not on by default. */
import type { Switch } from '../tools/switches.ts';

/** The first match counts. */
const SWITCHED: readonly (readonly [Switch, RegExp])[] = [
  // These sound like everyday work, but grant access, reach a whole organisation, or cannot be undone.
  [
    'enableAdminMutations',
    /Enterprise|Team|Collaborator|CreationCap|^deleteIssue$|^(?:create|update|delete)Issue(?:Type|Field)$/,
  ],
  ['enableCopilotTools', /^requestCopilot/],
  ['enableTriageTools', /SubIssue|^(?:create|update|delete)Label$/],
  ['enableProjectTools', /^(?!convert).*Project/],
  ['enableDiscussionTools', /Discussion|Upvote$/],
  [
    'enableIssueWrites',
    /Issue|^(?:add|(?:un)?minimize)Comment$|(?:Labelable|Assignable|Lockable|BlockedBy|RelatesTo|Reaction)$/,
  ],
  [
    'enableGitDataTools',
    /PullRequest|Review(?:Thread|s)|FileAsViewed|Release|(?:Refs?|(?:On|Linked|merge)Branch)$/,
  ],
  ['enableNotificationTools', /Star$|UserList|^updateSubscription$|^(?:un)?follow/],
  ['enableActionsTools', /^rerequestCheck/],
];

export function switchOf(mutation: string): Switch {
  return SWITCHED.find(([, pattern]) => pattern.test(mutation))?.[0] ?? 'enableAdminMutations';
}
