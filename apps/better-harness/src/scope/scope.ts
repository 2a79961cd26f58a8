/** What a command or a tool call asks to have read: which hosts, where, for which workspace and when. */
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cacheFolder } from '../cache/folder.ts';
import type { Host } from '../hosts/host.ts';
import { HOSTS } from '../hosts/registry.ts';
import { absolutePath } from './paths.ts';
import { ScopeError } from './scope-error.ts';
import { parseWindow, type Window } from './window.ts';

/** As it was typed. Plain data, so it can be sent to a worker. */
export interface ScopeRequest {
  /** What relative paths start from, and the default workspace. */
  readonly cwd: string;
  readonly workspace?: string | undefined;
  /** A host's id, several with commas between them, or `all`. */
  readonly platform?: string | undefined;
  readonly since?: string | undefined;
  readonly until?: string | undefined;
  /** By host id. */
  readonly homes: Readonly<Record<string, string | undefined>>;
  /** `false` neither reads nor writes the cache. */
  readonly cache?: boolean | undefined;
}

export interface Scope {
  readonly sources: readonly { readonly host: Host; readonly home: string }[];
  readonly workspace: string;
  /** The workspace under each name that a host may have recorded. */
  readonly spellings: readonly string[];
  readonly window: Window;
  readonly cacheFolder: string | null;
}

export function resolveScope(request: ScopeRequest, env: NodeJS.ProcessEnv): Scope {
  const workspace = absolutePath(firstGiven(request.workspace) ?? request.cwd, request.cwd);
  // A host records the folder behind a symbolic link. A workspace need not exist on this machine.
  const spellings = existsSync(workspace) ? [workspace, realpathSync.native(workspace)] : [workspace];
  const homeOf = ({ id, homeVariables, homeFolder }: Host): string =>
    absolutePath(
      firstGiven(request.homes[id], ...homeVariables.map((name) => env[name])) ?? join(homedir(), homeFolder),
      request.cwd,
    );

  return {
    sources: hostsNamed(request.platform).map((host) => ({ host, home: homeOf(host) })),
    workspace,
    spellings: [...new Set(spellings)],
    window: parseWindow(firstGiven(request.since), firstGiven(request.until)),
    cacheFolder: request.cache === false ? null : cacheFolder(),
  };
}

function hostsNamed(platform = 'all'): readonly Host[] {
  const choices = [...HOSTS.map(({ id }) => id), 'all'];
  const names = platform.toLowerCase().match(/[^\s,]+/g) ?? ['all'];
  const stranger = names.find((name) => !choices.includes(name));
  if (stranger === undefined) return HOSTS.filter(({ id }) => names.includes('all') || names.includes(id));
  throw new ScopeError(
    `The platform ${JSON.stringify(stranger)} is not supported. Use one of: ${choices.join(', ')}.`,
  );
}

/** Shells and models both pass empty text for a value that they do not have. */
export function firstGiven(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean);
}
