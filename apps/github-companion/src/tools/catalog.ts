/** Every tool, in the order of the usage skill. */
import { getMe } from '../account/get-me.ts';
import { ACTIONS_TOOLS } from '../actions/tools.ts';
import { COMMIT_TOOLS } from '../commits/tools.ts';
import { DISCUSSION_TOOLS } from '../discussions/tools.ts';
import { FILE_TOOLS } from '../files/tools.ts';
import { GIST_TOOLS } from '../gists/tools.ts';
import { GRAPHQL_TOOLS } from '../graphql/tools.ts';
import { HISTORY_TOOLS } from '../history/tools.ts';
import { ISSUE_TOOLS } from '../issues/tools.ts';
import { NOTIFICATION_TOOLS } from '../notifications/tools.ts';
import { PEOPLE_TOOLS } from '../people/tools.ts';
import { PROJECT_TOOLS } from '../projects/tools.ts';
import { PULL_REQUEST_TOOLS } from '../pull-requests/tools.ts';
import { RELEASE_TOOLS } from '../releases/tools.ts';
import { REPOSITORY_TOOLS } from '../repositories/tools.ts';
import { SEARCH_TOOLS } from '../search/tools.ts';
import { SECURITY_TOOLS } from '../security/tools.ts';
import { COPY_TOOLS } from '../copies/tools.ts';
import type { GitHubTool } from './tool.ts';

export const CATALOG: readonly GitHubTool[] = [
  getMe,
  ...REPOSITORY_TOOLS,
  ...FILE_TOOLS,
  ...HISTORY_TOOLS,
  ...SEARCH_TOOLS,
  ...ISSUE_TOOLS,
  ...COMMIT_TOOLS,
  ...PULL_REQUEST_TOOLS,
  ...ACTIONS_TOOLS,
  ...RELEASE_TOOLS,
  ...COPY_TOOLS,
  ...NOTIFICATION_TOOLS,
  ...DISCUSSION_TOOLS,
  ...GIST_TOOLS,
  ...PROJECT_TOOLS,
  ...SECURITY_TOOLS,
  ...PEOPLE_TOOLS,
  ...GRAPHQL_TOOLS,
];
