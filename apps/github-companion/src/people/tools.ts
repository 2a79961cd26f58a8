import type { GitHubTool } from '../tools/tool.ts';
import { getUser } from './get-user.ts';
import { listCollaborators } from './list-collaborators.ts';
import { listGroups } from './list-groups.ts';
import { listMembers } from './list-members.ts';
import { searchUsers } from './search-users.ts';

export const PEOPLE_TOOLS: readonly GitHubTool[] = [
  getUser,
  searchUsers,
  listGroups,
  listMembers,
  listCollaborators,
];
