import type { GitHubTool } from '../tools/tool.ts';

export const ACTIONS_TOOLS: readonly GitHubTool[] = [];
