import type { GitHubTool } from '../tools/tool.ts';
import { getFileContents } from './get-file-contents.ts';

export const FILE_TOOLS: readonly GitHubTool[] = [getFileContents];
