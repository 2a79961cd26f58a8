import type { GitHubTool } from '../tools/tool.ts';

export const COPY_TOOLS: readonly GitHubTool[] = [];
