import type { GitHubTool } from '../tools/tool.ts';

export const SEARCH_TOOLS: readonly GitHubTool[] = [];
