import type { GitHubTool } from '../tools/tool.ts';

export const PULL_REQUEST_TOOLS: readonly GitHubTool[] = [];
