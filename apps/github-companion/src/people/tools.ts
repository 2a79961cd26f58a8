import type { GitHubTool } from '../tools/tool.ts';

export const PEOPLE_TOOLS: readonly GitHubTool[] = [];
