/** Runs git to read a repository that may be a stranger's: none of its hooks, filters or helpers is started. */
import { execFile, spawnSync, type ExecFileOptions } from 'node:child_process';
import { devNull } from 'node:os';
import { dirname } from 'node:path';

const TIMEOUT_MS = 30_000;
const QUICK_TIMEOUT_MS = 5000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const INERT = ['core.fsmonitor=', `core.hooksPath=${devNull}`, 'log.showSignature=false', 'log.follow=false'];
/** Inside a git hook these point at the repository that ran it, which need not be the workspace. */
const REDIRECTING = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|CONFIG)$/;

/** A failure carries git's `stderr`. */
export function git(
  folder: string,
  args: readonly string[],
  settings: readonly string[] = [],
): Promise<string> {
  // To import `promisify` would load a dozen of Node's modules, which takes longer than git does.
  return new Promise((resolve, reject) => {
    execFile(
      'git',
      [...flagsFor(folder, settings), ...args],
      processOptions(),
      (error: Error | null, stdout, stderr) => {
        if (error) reject(Object.assign(error, { stderr }));
        else resolve(stdout);
      },
    ).stdin?.end();
  });
}

/** For a quick question. There is no status if git is missing or takes too long. */
export function gitSync(
  folder: string,
  args: readonly string[],
  input = '',
): { status: number | null; stdout: string } {
  const options = { ...processOptions(), timeout: QUICK_TIMEOUT_MS, input };
  const { status, output } = spawnSync('git', [...flagsFor(folder, []), ...args], options);
  // Whatever its type says, a process that did not start has no output.
  return { status, stdout: (output as typeof output | null)?.[1] ?? '' };
}

function flagsFor(folder: string, settings: readonly string[]): string[] {
  return [
    '-C',
    folder,
    '--no-optional-locks',
    ...[...INERT, ...settings].flatMap((setting) => ['-c', setting]),
  ];
}

function processOptions(): ExecFileOptions & { encoding: 'utf8' } {
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name));
  return {
    // With no protocol allowed, a partial clone cannot fetch what it lacks.
    env: { ...Object.fromEntries(inherited), LC_ALL: 'C', GIT_ALLOW_PROTOCOL: 'none' },
    // Windows looks for a program in the current folder first, and that is usually the workspace.
    cwd: dirname(process.execPath),
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  };
}

/** Comparing the work tree runs each file through its filter, and git has no switch for all of them. */
export async function settingsWithoutFilters(folder: string): Promise<string[]> {
  const keys = (await git(folder, ['config', '--list', '--name-only', '-z'])).split('\0');
  const ofFilters = keys.filter((key) => /^filter\..*\.(?:clean|process|required)$/s.test(key));
  if (ofFilters.some((key) => key.includes('='))) throw new Error('A filter cannot be turned off.');
  return ofFilters.map((key) => `${key}=`);
}
