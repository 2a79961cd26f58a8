/**
 * The rows that a profile would boot, read with the installed host's own readers and with no host running.
 * The host's `loadProfile` and `--dump-config` both write to the profile, so neither is used.
 */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { EntryOptions } from '@deepseek-ai/cordis-plugin-loader';

export { DEEPSEEK_SEARCH_PACKAGE, WEB_PACKAGE, webRowOf } from './web-row.ts';

type Boot = typeof import('@deepseek-ai/dsh-app-boot');

export interface ProfileAddress {
  readonly profileDir: string;
  readonly home: string;
  /** The `package.json` of the installed `dsh`. */
  readonly installAnchor: string;
  /** What the launcher is given with `--patch`. */
  readonly patches: readonly string[];
}

export interface Composition {
  /** Each row, followed by the groups around it. */
  readonly rows: readonly (readonly [EntryOptions, ...EntryOptions[]])[];
  /** The host's words on each patch that it skips, such as one for a misspelt row. */
  readonly warnings: readonly string[];
  /** Whether `cordis.yml` holds rows, which the host discards at every start. */
  readonly hasRootRows: boolean;
  /** The user's file in which a config for this row wins over all the others. */
  patchFileFor(rowId: string): string;
}

const BIN = 'dsh';
const PATCH_FILE = 'cordis.patch.yml';

export async function readComposition(address: ProfileAddress): Promise<Composition> {
  const { profileDir, home, installAnchor, patches } = address;
  const bootPath = createRequire(installAnchor).resolve('@deepseek-ai/dsh-app-boot');
  const boot = (await import(pathToFileURL(bootPath).href)) as Boot;

  const bundles = boot.readProfileManifest(BIN, profileDir).dsh?.profile?.bundles ?? [];
  const bundleFiles = bundles.flatMap((name) => {
    const folder = boot.resolveBundleDir(BIN, name, installAnchor, profileDir);
    // From DSH 0.1.7 a bundle can name several files.
    const declared: string | string[] = boot.readProfileManifest(BIN, folder).dsh?.bundle?.patch ?? [];
    return [declared].flat().map((file) => join(folder, file));
  });
  const profileFile = join(profileDir, PATCH_FILE);
  const userLayers = [
    ...[profileFile, join(home, PATCH_FILE)].map((file) => ({
      file,
      entries: boot.loadOptionalPatches(BIN, file) ?? [],
    })),
    ...patches.map((file) => ({ file, entries: boot.loadOverlayPatches(BIN, file) })),
  ];
  const warnings: string[] = [];
  const layers = [
    ...bundleFiles.map((file) => boot.loadOverlayPatches(BIN, file)),
    ...userLayers.map(({ entries }) => entries),
  ];
  const rows = boot.composeEntries(layers, (warning) => warnings.push(warning));

  return {
    rows: flatten(rows, []),
    warnings,
    hasRootRows: (boot.loadOptionalPatches(BIN, join(profileDir, 'cordis.yml')) ?? []).length > 0,
    patchFileFor: (rowId) =>
      userLayers.findLast(({ entries }) =>
        entries.some(
          (entry) =>
            (entry.id === rowId && 'config' in entry) ||
            flatten(entry.insert ?? [], []).some(([{ id }]) => id === rowId),
        ),
      )?.file ?? profileFile,
  };
}

function flatten(rows: readonly EntryOptions[], groups: readonly EntryOptions[]): Composition['rows'] {
  return rows.flatMap((row) =>
    row.group && Array.isArray(row.config)
      ? flatten(row.config as EntryOptions[], [row, ...groups])
      : [[row, ...groups] as const],
  );
}
