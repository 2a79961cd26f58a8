/** The project lane. A workspace that is empty, missing or outside git is no error. */
import { win32 } from 'node:path';
import type { Window } from '../scope/window.ts';
import { ciOf } from './ci.ts';
import { filesOf } from './files.ts';
import { readHistory } from './history.ts';
import { offeredChecks } from './offered-checks.ts';
import type { ProjectProfile } from './profile.ts';
import { brokenTaskFilesOf, taskFilesOf } from './tasks.ts';

export async function readProject(workspace: string, window: Window): Promise<ProjectProfile> {
  const history = readHistory(workspace, window);
  return { ...readSetUp(workspace), history: await history };
}

/** All that is known without git. */
export function readSetUp(workspace: string): Omit<ProjectProfile, 'history'> {
  const files = filesOf(workspace);
  const taskFiles = taskFilesOf(files);
  return {
    // This one takes either slash.
    name: win32.basename(workspace) || 'workspace',
    checks: offeredChecks(files, taskFiles),
    tasks: Object.fromEntries(taskFiles.map(({ runner, tasks }) => [runner, tasks])),
    brokenTaskFiles: brokenTaskFilesOf(files),
    ci: ciOf(files),
  };
}
