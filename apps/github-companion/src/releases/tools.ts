import type { GitHubTool } from '../tools/tool.ts';

export const RELEASE_TOOLS: readonly GitHubTool[] = [];
