import type { GitHubTool } from '../tools/tool.ts';
import { getCommitActivity } from './get-commit-activity.ts';
import { getRepository } from './get-repository.ts';
import { listContributors } from './list-contributors.ts';
import { listForks } from './list-forks.ts';
import { listLanguages } from './list-languages.ts';
import { listMyRepositories } from './list-my-repositories.ts';
import { listStarred } from './list-starred.ts';
import { listWatched } from './list-watched.ts';

export const REPOSITORY_TOOLS: readonly GitHubTool[] = [
  getRepository,
  listContributors,
  listLanguages,
  getCommitActivity,
  listMyRepositories,
  listStarred,
  listWatched,
  listForks,
];
