import type { GitHubTool } from '../tools/tool.ts';
import { getRepository } from './get-repository.ts';

export const REPOSITORY_TOOLS: readonly GitHubTool[] = [getRepository];
