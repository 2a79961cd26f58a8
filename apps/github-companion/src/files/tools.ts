import type { GitHubTool } from '../tools/tool.ts';
import { getFileContents } from './get-file-contents.ts';
import { getFileTree } from './get-file-tree.ts';

export const FILE_TOOLS: readonly GitHubTool[] = [getFileContents, getFileTree];
