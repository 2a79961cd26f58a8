import type { GitHubTool } from '../tools/tool.ts';
import { getCommit } from './get-commit.ts';
import { listBranches } from './list-branches.ts';
import { listCommits } from './list-commits.ts';
import { listTags } from './list-tags.ts';

export const HISTORY_TOOLS: readonly GitHubTool[] = [listCommits, getCommit, listBranches, listTags];
