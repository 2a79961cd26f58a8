import type { GitHubTool } from '../tools/tool.ts';

export const NOTIFICATION_TOOLS: readonly GitHubTool[] = [];
