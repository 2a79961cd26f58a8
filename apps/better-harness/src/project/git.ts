/** Runs git to read a repository that may be a stranger's: none of its hooks, filters or helpers is started. */
import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

const TIMEOUT_MS = 30_000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const INERT = ['core.fsmonitor=', `core.hooksPath=${devNull}`, 'log.showSignature=false', 'log.follow=false'];
/** Inside a git hook these point at the repository that ran it, which need not be the workspace. */
const REDIRECTING = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|CONFIG)$/;

export async function git(
  folder: string,
  args: readonly string[],
  settings: readonly string[] = [],
): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name));
  const running = promisify(execFile)(
    'git',
    [
      '-C',
      folder,
      '--no-optional-locks',
      ...[...INERT, ...settings].flatMap((setting) => ['-c', setting]),
      ...args,
    ],
    {
      // With no protocol allowed, a partial clone cannot fetch what it lacks.
      env: { ...Object.fromEntries(inherited), LC_ALL: 'C', GIT_ALLOW_PROTOCOL: 'none' },
      // Windows looks for a program in the current folder first, and that is usually the workspace.
      cwd: dirname(process.execPath),
      timeout: TIMEOUT_MS,
      maxBuffer: MAX_OUTPUT_BYTES,
      windowsHide: true,
    },
  );
  running.child.stdin?.end();
  return (await running).stdout;
}

/** Comparing the work tree runs each file through its filter, and git has no switch for all of them. */
export async function settingsWithoutFilters(folder: string): Promise<string[]> {
  const keys = (await git(folder, ['config', '--list', '--name-only', '-z'])).split('\0');
  const ofFilters = keys.filter((key) => /^filter\..*\.(?:clean|process|required)$/s.test(key));
  if (ofFilters.some((key) => key.includes('='))) throw new Error('A filter cannot be turned off.');
  return ofFilters.map((key) => `${key}=`);
}
