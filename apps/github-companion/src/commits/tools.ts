import type { GitHubTool } from '../tools/tool.ts';

export const COMMIT_TOOLS: readonly GitHubTool[] = [];
