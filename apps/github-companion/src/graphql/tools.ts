import type { GitHubTool } from '../tools/tool.ts';
import { runGraphql } from './run-graphql.ts';

export const GRAPHQL_TOOLS: readonly GitHubTool[] = [runGraphql];
