import type { GitHubTool } from '../tools/tool.ts';
import { getGist } from './get-gist.ts';
import { listGists } from './list-gists.ts';
import { writeGist } from './write-gist.ts';

export const GIST_TOOLS: readonly GitHubTool[] = [listGists, getGist, writeGist];
