import type { GitHubTool } from '../tools/tool.ts';

export const GRAPHQL_TOOLS: readonly GitHubTool[] = [];
