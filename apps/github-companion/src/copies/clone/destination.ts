/** Where a clone may go. The host's sandbox does not confine a subprocess, so its rules are kept here. */
import { lstat, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { expandHome, typedPath } from '@dsh-tack/files';
import { mayWriteFiles } from '@dsh-tack/host';
import type { GitHub } from '../../api/connector.ts';
import { Refusal } from '../../api/errors.ts';

export const SCRATCH_PREFIX = '.cloning-';

/** The real path of a folder that is absent or empty, inside the session's workspace or `workspaceRoot`. */
export async function destinationOf(directory: string, github: GitHub): Promise<string> {
  if (!mayWriteFiles(github.ctx, github.session))
    throw refused(
      403,
      'This session is read-only, so nothing can be cloned. Read files with github_get_file_contents.',
    );

  const roots = await rootsOf(github);
  const [home] = roots;
  if (home === undefined)
    throw refused(
      422,
      'There is no workspace to clone into. Use a session that has one, or set workspaceRoot.',
    );

  const folder = await realPathOf(resolve(home, expandHome(directory)));
  const steps = roots.map((root) => stepsBelow(root, folder)).find(Boolean);
  if (steps === undefined)
    throw refused(
      403,
      `That directory is outside ${roots.join(' and ')}, or a link leads out. Give a folder inside.`,
    );
  // Git runs what it finds there. Windows ignores dots and spaces at the end of a name.
  if (steps.some((step) => /^\.git[. ]*$/i.test(step)))
    throw refused(403, "A clone cannot go into git's own .git folder. Give another directory.");
  await requireVacant(folder);
  return folder;
}

export function occupied(folder: string): Refusal {
  return refused(409, `${folder} exists and is not an empty folder. Give another directory.`);
}

function refused(status: number, message: string): Refusal {
  return new Refusal(status, message, { code: 'destination_refused' });
}

/** Relative directories start at the first. */
async function rootsOf({ session, settings }: GitHub): Promise<string[]> {
  const workspace = session?.header.cwd;
  const configured = typedPath(settings.workspaceRoot);
  const chosen = configured && workspace ? resolve(workspace, configured) : configured;
  const roots = [chosen, workspace ?? ''].filter((root) => isAbsolute(root));
  return Promise.all(roots.map(realPathOf));
}

/** Follows the links in the part that exists. */
async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === 'ENOENT' && dirname(path) !== path;
    if (!isAbsent || (await exists(path)))
      throw refused(
        422,
        `${path} cannot be a folder: a file, a broken link or a lack of permission is in the way. Give another directory.`,
      );
    return join(await realPathOf(dirname(path)), basename(path));
  }
}

function stepsBelow(root: string, path: string): string[] | undefined {
  const below = relative(root, path);
  const steps = below.split(sep);
  return steps[0] === '..' || isAbsolute(below) ? undefined : steps;
}

async function requireVacant(folder: string): Promise<void> {
  if (!(await exists(folder))) return;
  if (!(await stat(folder)).isDirectory()) throw occupied(folder);
  const names = await readdir(folder);
  if (names.length === 0) return;
  const scratch = names.filter((name) => name.startsWith(SCRATCH_PREFIX));
  if (scratch.length === 0) throw occupied(folder);
  // These are hidden, so the folder looks empty, or like a finished clone.
  const fix =
    scratch.length === names.length
      ? 'If none is running, delete that and try again.'
      : 'The files beside it may be only a part of that clone, so give another directory.';
  throw refused(
    409,
    `${folder} holds ${scratch.join(', ')}, from a clone that is still running or was cut off. ${fix}`,
  );
}

function exists(path: string): Promise<boolean> {
  return lstat(path).then(Boolean, () => false);
}
