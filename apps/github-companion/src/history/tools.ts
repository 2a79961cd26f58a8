import type { GitHubTool } from '../tools/tool.ts';

export const HISTORY_TOOLS: readonly GitHubTool[] = [];
