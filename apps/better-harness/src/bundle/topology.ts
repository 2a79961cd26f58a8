/** Where a workspace lies in its repository, and so which part of the history the bundle covers. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { relativePath } from '../scope/paths.ts';

export interface Placement {
  readonly topology: {
    readonly requestedWorkspace: string;
    readonly gitRoot: string | null;
    readonly target: { readonly kind: 'repo-root' | 'repo-subtree' | 'standalone'; readonly route: string };
  };
  readonly analysisScope: {
    readonly kind: 'repo' | 'path';
    readonly route: string;
    readonly pathspecs: readonly string[];
  };
}

export function placementOf(workspace: string): Placement {
  const gitRoot = existsSync(workspace) ? gitRootOf(workspace) : null;
  const route = relativePath(gitRoot ?? workspace, workspace) || '.';
  const isPart = route !== '.';
  const whole = gitRoot === null ? 'standalone' : 'repo-root';
  return {
    topology: {
      requestedWorkspace: workspace,
      gitRoot,
      target: { kind: isPart ? 'repo-subtree' : whole, route },
    },
    analysisScope: {
      kind: isPart ? 'path' : 'repo',
      route,
      pathspecs: isPart ? [`:(top,literal)${route}`] : [],
    },
  };
}

function gitRootOf(folder: string): string | null {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? null : gitRootOf(dirname(folder));
}
