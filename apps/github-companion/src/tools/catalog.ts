/** Every tool, in the order of the usage skill. */
import { getMe } from '../account/get-me.ts';
import { getFileContents } from '../files/get-file-contents.ts';
import { createIssue } from '../issues/create-issue.ts';
import { getIssue } from '../issues/get-issue.ts';
import { getRepository } from '../repositories/get-repository.ts';
import type { GitHubTool } from './tool.ts';

export const CATALOG: readonly GitHubTool[] = [getMe, getRepository, getFileContents, getIssue, createIssue];
