import type { GitHubTool } from '../tools/tool.ts';

export const PROJECT_TOOLS: readonly GitHubTool[] = [];
