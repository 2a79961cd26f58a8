import type { GitHubTool } from '../tools/tool.ts';
import { createPullRequest } from './create-pull-request.ts';
import { getPullRequest } from './get-pull-request.ts';
import { listPullRequests } from './list-pull-requests.ts';
import { mergePullRequest } from './merge/merge-pull-request.ts';
import { requestCopilotReview } from './reviews/request-copilot-review.ts';
import { reviewPullRequest } from './reviews/review-pull-request.ts';
import { updatePullRequest } from './update/update-pull-request.ts';

export const PULL_REQUEST_TOOLS: readonly GitHubTool[] = [
  listPullRequests,
  getPullRequest,
  createPullRequest,
  updatePullRequest,
  reviewPullRequest,
  mergePullRequest,
  requestCopilotReview,
];
