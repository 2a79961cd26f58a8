import type { GitHubTool } from '../tools/tool.ts';
import { cloneRepository } from './clone/clone-repository.ts';
import { createRepository } from './create-repository.ts';
import { deleteBranch } from './delete-branch.ts';
import { forkRepository } from './fork-repository.ts';
import { syncFork } from './sync-fork.ts';

export const COPY_TOOLS: readonly GitHubTool[] = [
  deleteBranch,
  forkRepository,
  syncFork,
  createRepository,
  cloneRepository,
];
