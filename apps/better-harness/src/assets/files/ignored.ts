/** What git ignores is generated or personal: it may be absent from a checkout, and it is not shared. */
import { gitSync } from '../../project/git.ts';

/** Paths are relative to the workspace. Without git, or outside a repository, nothing is ignored. */
export function ignoredByGit(workspace: string, paths: readonly string[]): ReadonlySet<string> {
  if (paths.length === 0) return new Set();
  return new Set(gitSync(workspace, ['check-ignore', '-z', '--stdin'], paths.join('\0'))?.split('\0'));
}
