/** What a command or a tool call asks to have read: which hosts, where, for which workspace and when. */
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../hosts/host.ts';
import { HOSTS } from '../hosts/registry.ts';
import { absolutePath, isInside } from './paths.ts';
import { ScopeError } from './scope-error.ts';
import { parseWindow, type Window } from './window.ts';

/** As it was typed. Plain data, so it can be sent to a worker. */
export interface ScopeRequest {
  /** What relative paths start from, and the default workspace. */
  readonly cwd: string;
  readonly workspace?: string | undefined;
  readonly platform?: string | undefined;
  readonly since?: string | undefined;
  readonly until?: string | undefined;
  /** By host id. */
  readonly homes: Readonly<Record<string, string | undefined>>;
}

export interface Scope {
  readonly sources: readonly { readonly host: Host; readonly home: string }[];
  readonly workspace: string;
  readonly inWorkspace: (recordedFolder: string) => boolean;
  readonly window: Window;
}

export function resolveScope(request: ScopeRequest, env: NodeJS.ProcessEnv): Scope {
  const workspace = absolutePath(firstGiven(request.workspace) ?? request.cwd, request.cwd);
  // A host records the folder behind a symbolic link. A workspace need not exist on this machine.
  const spellings = existsSync(workspace) ? [workspace, realpathSync.native(workspace)] : [workspace];
  const homeOf = ({ id, homeVariable, homeFolder }: Host): string =>
    absolutePath(
      firstGiven(request.homes[id], env[homeVariable]) ?? join(homedir(), homeFolder),
      request.cwd,
    );

  return {
    sources: hostsNamed(request.platform).map((host) => ({ host, home: homeOf(host) })),
    workspace,
    inWorkspace: (recordedFolder) => spellings.some((folder) => isInside(folder, recordedFolder)),
    window: parseWindow(firstGiven(request.since), firstGiven(request.until)),
  };
}

function hostsNamed(platform = 'all'): readonly Host[] {
  const name = platform.trim().toLowerCase();
  const hosts = HOSTS.filter(({ id }) => name === 'all' || name === id);
  if (hosts.length > 0) return hosts;
  const choices = [...HOSTS.map(({ id }) => id), 'all'].join(', ');
  throw new ScopeError(`The platform ${JSON.stringify(platform)} is not supported. Use one of: ${choices}.`);
}

/** Shells and models both pass empty text for a value that they do not have. */
function firstGiven(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean);
}
