/** The settings that turn groups of tools on. The page shares this table. */

export const SWITCHES = {
  enableIssueWrites: { isOn: true, gives: 'Open, edit and comment on issues' },
  enableGitDataTools: {
    isOn: false,
    gives: 'Branches, commits, pull requests, reviews, merges, releases and forks',
  },
  enableRepoCreation: { isOn: false, gives: 'Create private repositories' },
  enableCloneTools: { isOn: false, gives: 'Clone into the workspace' },
  enableActionsTools: { isOn: false, gives: 'Workflow runs and logs; dispatch, re-run and cancel' },
  enableTriageTools: { isOn: false, gives: 'Labels and sub-issues' },
  enableNotificationTools: { isOn: false, gives: 'Manage notifications, watching and stars' },
  enableDiscussionTools: { isOn: false, gives: 'Read and write discussions' },
  enableGistTools: { isOn: false, gives: 'Read and write gists' },
  enableProjectTools: { isOn: false, gives: 'Read and update projects' },
  enableSecurityTools: { isOn: false, gives: 'Code, dependency and secret alerts, and advisories' },
  enablePeopleTools: { isOn: false, gives: 'Users, organisations, teams and collaborators' },
  enableCopilotTools: { isOn: false, gives: 'Assign Copilot, or ask it for a review' },
  enableAdminMutations: {
    isOn: false,
    gives: 'Administer through GraphQL: settings, rules, members, deployments and sponsorships',
  },
} as const;

export type Switch = keyof typeof SWITCHES;
