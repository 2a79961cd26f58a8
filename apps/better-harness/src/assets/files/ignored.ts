/** What git ignores is generated or personal: it may be absent from a checkout, and it is not shared. */
import { spawnSync } from 'node:child_process';

/** Paths are relative to the workspace. Without git, or outside a repository, nothing is ignored. */
export function ignoredByGit(workspace: string, paths: readonly string[]): ReadonlySet<string> {
  if (paths.length === 0) return new Set();
  // A repository's own settings could name a program as its monitor.
  const { status, stdout } = spawnSync(
    'git',
    ['-c', 'core.fsmonitor=false', 'check-ignore', '-z', '--stdin'],
    {
      cwd: workspace,
      input: paths.join('\0'),
      encoding: 'utf8',
      timeout: 5000,
    },
  );
  return new Set(status === 0 ? stdout.split('\0') : []);
}
