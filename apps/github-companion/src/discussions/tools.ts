import type { GitHubTool } from '../tools/tool.ts';
import { createDiscussion } from './create-discussion.ts';
import { getDiscussion } from './get-discussion.ts';
import { listDiscussions } from './list-discussions.ts';
import { updateDiscussion } from './update-discussion.ts';

export const DISCUSSION_TOOLS: readonly GitHubTool[] = [
  listDiscussions,
  getDiscussion,
  createDiscussion,
  updateDiscussion,
];
