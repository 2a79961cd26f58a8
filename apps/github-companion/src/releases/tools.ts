import type { GitHubTool } from '../tools/tool.ts';
import { createRelease } from './create-release.ts';
import { latestRelease } from './latest-release.ts';
import { listReleases } from './list-releases.ts';

export const RELEASE_TOOLS: readonly GitHubTool[] = [listReleases, latestRelease, createRelease];
