import type { GitHubTool } from '../tools/tool.ts';
import { createBranch } from './create-branch.ts';
import { createOrUpdateFile } from './create-or-update-file.ts';
import { pushFiles } from './push-files.ts';

export const COMMIT_TOOLS: readonly GitHubTool[] = [createBranch, pushFiles, createOrUpdateFile];
