import type { GitHubTool } from '../tools/tool.ts';
import { getProject } from './get-project.ts';
import { listProjects } from './list-projects.ts';
import { updateProject } from './update-project.ts';

export const PROJECT_TOOLS: readonly GitHubTool[] = [listProjects, getProject, updateProject];
