/** Says where a review looks and what stands in its way. It opens no transcript and starts no host. */
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { loadConfiguration, type Configuration } from '../assets/configuration.ts';
import { cacheFolder } from '../cache/folder.ts';
import type { Outcome } from '../command-line/outcome.ts';
import { installationsIn, type Installation } from '../plugin-install/installed.ts';
import { describe } from '../plugin-install/status.ts';
import { gitSync } from '../project/git.ts';
import { oneLine } from '../report/plain-text.ts';
import { tildePath } from '../scope/paths.ts';
import type { Scope } from '../scope/scope.ts';
import { folderState, isWritable, type FolderState } from './access.ts';

interface Target {
  readonly hostId: string;
  readonly name: string;
  readonly hostDiscovery: FolderState;
  readonly sessionsFolder: string;
  /** Files that may belong to the workspace, by their place alone. `null` if the folder cannot be listed. */
  readonly candidateTranscripts: number | null;
  readonly lifecycle: readonly Installation[];
}

export async function doctor(scope: Scope): Promise<Outcome> {
  const configuration = await loadConfiguration(scope, { includeUserHome: true });
  const targets = scope.sources.map((source) => targetOf(source, scope, configuration));
  const unread = configuration.unread.filter(({ file }) => configuration.inScope(file));
  const cache = cacheFolder();

  const checks: [code: string, holds: boolean, message: string][] = [
    [
      'no-workspace',
      folderState(scope.workspace) !== 'present',
      'The workspace is not a readable folder. Check --workspace.',
    ],
    [
      'no-git',
      gitSync('.', ['--version']).status !== 0,
      'git cannot be run. Install it to have the history reviewed.',
    ],
    [
      'cache-not-writable',
      !isWritable(cache),
      'The cache folder cannot be written to. Name another in BETTER_HARNESS_CACHE_DIR.',
    ],
    [
      'no-transcripts',
      targets.every((target) => target.candidateTranscripts === 0),
      'No transcript was found for this workspace. Check --workspace, or name a folder with --<host>-home.',
    ],
  ];
  const diagnostics = [
    ...checks.flatMap(([code, holds, message]) => (holds ? [{ code, message }] : [])),
    ...targets
      .filter(({ candidateTranscripts }) => candidateTranscripts === null)
      .map(({ sessionsFolder }) => ({
        code: 'unreadable-sessions',
        message: `${sessionsFolder} cannot be listed. Check that it is a folder that you may read.`,
      })),
    ...[
      ...new Set(
        unread.map(
          ({ file, problem }) =>
            `${file.path} cannot be read (${problem}). Run agent-lint --include-user-home.`,
        ),
      ),
    ].map((message) => ({ code: 'unreadable-asset', message })),
  ];

  const runtime = {
    name: manifest.name,
    version: manifest.version,
    nodeVersion: process.version,
    platform: process.platform,
  };
  const lines = [
    `${manifest.name} ${manifest.version} on Node ${process.version}, ${process.platform}`,
    `Cache: ${shown(cache)}`,
    ...targets.flatMap(linesOf),
    '',
    ...(diagnostics.length === 0
      ? ['Nothing stands in the way of a review.']
      : diagnostics.map(({ message }) => message)),
  ];
  const status = diagnostics.length === 0 ? 'ok' : 'partial';
  return {
    data: { kind: 'better-harness-doctor', status, runtime, cacheFolder: shown(cache), targets, diagnostics },
    text: lines.map(oneLine).join('\n'),
  };
}

function targetOf(
  { host, home }: Scope['sources'][number],
  scope: Scope,
  configuration: Configuration,
): Target {
  const folder = join(home, host.sessionsFolder);
  const count = (): number | null => {
    try {
      return host.list(folder, scope.spellings).length;
    } catch {
      return null;
    }
  };
  const state = folderState(folder);
  return {
    hostId: host.id,
    name: host.name,
    hostDiscovery: folderState(home),
    sessionsFolder: shown(folder),
    candidateTranscripts: state === 'present' ? count() : state === 'absent' ? 0 : null,
    lifecycle: installationsIn(host, configuration),
  };
}

function linesOf({ name, hostDiscovery, sessionsFolder, candidateTranscripts, lifecycle }: Target): string[] {
  if (hostDiscovery === 'absent') return ['', `${name}: not found. Looked for ${sessionsFolder}`];
  return [
    '',
    name,
    `  Transcripts that may be this workspace's: ${candidateTranscripts ?? 'unknown'}, in ${sessionsFolder}`,
    ...lifecycle.map((installation) => `  This plugin: ${describe(installation)}`),
  ];
}

/** People paste this into bug reports, so it leaves out their user name. */
function shown(path: string): string {
  return tildePath(path) ?? path;
}
