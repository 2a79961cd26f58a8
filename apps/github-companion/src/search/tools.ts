import type { GitHubTool } from '../tools/tool.ts';
import { searchCode } from './search-code.ts';
import { searchIssues } from './search-issues.ts';
import { searchRepositories } from './search-repositories.ts';

export const SEARCH_TOOLS: readonly GitHubTool[] = [searchRepositories, searchCode, searchIssues];
