import type { GitHubTool } from '../tools/tool.ts';
import { assignCopilot } from '../triage/assign-copilot.ts';
import { listTriageOptions } from '../triage/list-options.ts';
import { manageLabel } from '../triage/manage-label.ts';
import { manageSubIssue } from '../triage/manage-sub-issue.ts';
import { addComment } from './add-comment.ts';
import { createIssue } from './create-issue.ts';
import { getIssue } from './get-issue.ts';
import { listIssues } from './list-issues.ts';
import { updateIssue } from './update-issue.ts';

export const ISSUE_TOOLS: readonly GitHubTool[] = [
  listIssues,
  getIssue,
  createIssue,
  updateIssue,
  addComment,
  listTriageOptions,
  manageLabel,
  manageSubIssue,
  assignCopilot,
];
