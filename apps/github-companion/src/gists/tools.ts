import type { GitHubTool } from '../tools/tool.ts';

export const GIST_TOOLS: readonly GitHubTool[] = [];
