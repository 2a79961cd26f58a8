import type { GitHubTool } from '../tools/tool.ts';
import { createIssue } from './create-issue.ts';
import { getIssue } from './get-issue.ts';

export const ISSUE_TOOLS: readonly GitHubTool[] = [getIssue, createIssue];
