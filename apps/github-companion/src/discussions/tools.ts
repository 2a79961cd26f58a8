import type { GitHubTool } from '../tools/tool.ts';

export const DISCUSSION_TOOLS: readonly GitHubTool[] = [];
