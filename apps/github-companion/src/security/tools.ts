import type { GitHubTool } from '../tools/tool.ts';

export const SECURITY_TOOLS: readonly GitHubTool[] = [];
