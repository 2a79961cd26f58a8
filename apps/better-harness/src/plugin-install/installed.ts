/** This plugin as a host has it installed: by the host's own records, and by the files that they point at. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import type { Configuration } from '../assets/configuration.ts';
import { textOrNothing } from '../assets/files/read-text.ts';
import { stringOf } from '../assets/formats/data.ts';
import { nameWithoutMarketplace, versionOf, type Plugin } from '../assets/plugins.ts';
import type { Host } from '../hosts/host.ts';
import { absolutePath } from '../scope/paths.ts';
import { fieldsOf, parseFields } from '../transcripts/fields.ts';

const NAME = 'better-harness';
const SKILL = `skills/${NAME}/SKILL.md`;

const PROBLEMS = {
  'not-installed': 'It is not installed. `plugin plan install` prints the steps.',
  'unreadable-records':
    "The host's plugin records cannot be read. `agent-lint --include-user-home` names the file.",
  'files-missing': 'Its manifest or skill is not where the host records it. Install it again.',
  'other-publisher':
    'The installed plugin of this name is another project. Remove it, then install this one.',
  disabled: "It is turned off. Turn it on in the host's settings.",
  'other-version': `Its version is not ${manifest.version}. \`plugin plan update\` prints the steps.`,
};

export interface Installation {
  readonly target: { readonly hostId: string; readonly surfaceId: string; readonly scope: string | null };
  readonly installation: 'installed' | 'not-installed' | 'unknown';
  readonly enablement: 'enabled' | 'disabled' | 'unknown';
  readonly version: string | null;
  readonly verification: 'passed' | 'failed';
  /** Being installed never shows that it was used. */
  readonly activation: 'unobserved';
  readonly diagnostics: readonly { readonly code: keyof typeof PROBLEMS; readonly message: string }[];
}

/** At least one row, so that a host without the plugin is listed too. */
export function installationsIn(host: Host, configuration: Configuration, scope?: string): Installation[] {
  const { surface, manifest: manifestPath } = host.assets.installer;
  const row = (
    plugin: Plugin | undefined,
    version: string,
    codes: (keyof typeof PROBLEMS)[],
  ): Installation => ({
    target: { hostId: host.id, surfaceId: surface, scope: plugin?.installedFor ?? scope ?? null },
    installation: plugin ? 'installed' : codes.includes('not-installed') ? 'not-installed' : 'unknown',
    enablement: plugin === undefined ? 'unknown' : plugin.disabled ? 'disabled' : 'enabled',
    version: version || null,
    verification: codes.length === 0 ? 'passed' : 'failed',
    activation: 'unobserved',
    diagnostics: codes.map((code) => ({ code, message: PROBLEMS[code] })),
  });

  const ours = configuration.plugins.filter(
    (plugin) =>
      plugin.settings.file.hosts.includes(host.id) &&
      [NAME, manifest.name].includes(nameWithoutMarketplace(plugin)) &&
      plugin.installedFor === (scope ?? plugin.installedFor),
  );
  if (ours.length === 0) {
    const isUnknown = configuration.unread.some(
      ({ file }) => /^plugin(?:Records|Manifest)$/.test(file.content) && file.hosts.includes(host.id),
    );
    return [row(undefined, '', [isUnknown ? 'unreadable-records' : 'not-installed'])];
  }

  return ours.map((plugin) => {
    const folder = plugin.folder || folderInMarketplace(plugin, host, configuration);
    const read = (path: string): string => (folder === '' ? '' : textOrNothing(join(folder, path)));
    const [skill, version] = [read(SKILL), versionOf(parseFields(read(manifestPath)).version)];
    const isWhole = skill !== '' && version !== '';
    const isOurs = skill.includes(`${manifest.name}@`);
    const verdicts = [
      ['files-missing', !isWhole],
      ['other-publisher', isWhole && !isOurs],
      ['disabled', plugin.disabled],
      ['other-version', isWhole && isOurs && version !== manifest.version],
    ] as const;
    return row(
      plugin,
      version || plugin.version,
      verdicts.flatMap(([code, holds]) => (holds ? [code] : [])),
    );
  });
}

/** A plugin from a marketplace on this machine is loaded from where that marketplace's catalogue puts it. */
function folderInMarketplace(plugin: Plugin, host: Host, { marketplaces }: Configuration): string {
  const known = marketplaces.find(
    ({ name, settings }) =>
      plugin.name === `${NAME}@${name}` &&
      settings.file.hosts.includes(host.id) &&
      settings.file.scope === 'user',
  );
  const path = stringOf(fieldsOf(fieldsOf(fieldsOf(known?.settings.value)[known?.name ?? '']).source).path);
  if (path === '') return '';
  const root = absolutePath(path, process.cwd());
  const catalogue = host.assets.project.catalogue
    ?.map((place) => join(root, place))
    .find((file) => existsSync(file));
  const { plugins } = parseFields(catalogue === undefined ? '' : textOrNothing(catalogue));
  const entry = [plugins]
    .flat()
    .map(fieldsOf)
    .find(({ name }) => name === NAME);
  return join(root, stringOf(entry?.source));
}
