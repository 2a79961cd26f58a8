/** Installed plugins, and apart from them the marketplaces that only offer some. */
import { dirname, join, sep } from 'node:path';
import { absolutePath, isInside } from '../scope/paths.ts';
import { fieldsOf } from '../transcripts/fields.ts';
import { realPath } from './files/finder.ts';
import { listOf, stringOf } from './formats/data.ts';
import type { Settings } from './settings-file.ts';

export interface Plugin {
  readonly settings: Settings;
  /** `name@marketplace`, or the name alone. */
  readonly name: string;
  readonly version: string;
  readonly disabled: boolean;
  /** Absolute, and so never shown. Empty if the host does not record it. */
  readonly folder: string;
  /** What it was installed for, in the host's own word. */
  readonly installedFor: string;
}

const VERSION = /^v?\d+\.\d+[\w.+-]{0,40}$/;

/** Empty for anything but a version: a source that stands in its place may hold a token. */
export function versionOf(value: unknown): string {
  return VERSION.exec(stringOf(value))?.[0] ?? '';
}

export function nameWithoutMarketplace({ name }: Plugin): string {
  return name.replace(/(?<=.)@[^@]*$/, '');
}

/** Each plugin once for each host and scope, however many files speak of it. */
export function pluginsIn(all: readonly Settings[], workspace: string): Plugin[] {
  const plugins = new Map<string, Plugin>();
  for (const plugin of all.flatMap((settings) => recordsIn(settings, workspace))) {
    const identity = [plugin.settings.file.hosts, plugin.name, plugin.installedFor].join('\0');
    const earlier = plugins.get(identity) ?? plugin;
    const isNewer = plugin.version.localeCompare(earlier.version, 'en', { numeric: true }) > 0;
    plugins.set(identity, { ...(isNewer ? plugin : earlier), disabled: plugin.disabled });
  }

  // The project's settings overrule the user's.
  const switches = ['user', 'project'].flatMap((scope) =>
    all.filter(({ file }) => file.content === 'pluginSwitches' && file.scope === scope),
  );
  return [...plugins.values()].map((plugin) => {
    const setting = switches
      .filter(({ file }) => file.hosts.some((host) => plugin.settings.file.hosts.includes(host)))
      .map(({ value }) => fieldsOf(value)[plugin.name])
      .findLast((value) => value !== undefined);
    return setting === undefined ? plugin : { ...plugin, disabled: isOff(setting) };
  });
}

export function marketplacesIn({ file, value }: Settings): string[] {
  if (file.content === 'marketplaces') return Object.keys(fieldsOf(value));
  return file.content === 'catalogue' ? [stringOf(fieldsOf(value).name)].filter(Boolean) : [];
}

function recordsIn(settings: Settings, workspace: string): Plugin[] {
  const { file, value } = settings;
  if (file.content === 'pluginManifest') return pluginOf(settings, '', fromManifest(settings));
  if (file.content !== 'pluginRecords') return [];
  if (Array.isArray(value)) {
    return listOf(value).flatMap((record) =>
      pluginOf(settings, '', typeof record === 'string' ? fromProfile(settings, record) : record),
    );
  }
  const appliesHere = (record: unknown): boolean => {
    const project = stringOf(fieldsOf(record).projectPath);
    return project === '' || isInside(realPath(project), realPath(workspace));
  };
  return Object.entries(fieldsOf(value)).flatMap(([id, records]) =>
    [records]
      .flat()
      .filter(appliesHere)
      .flatMap((record) => pluginOf(settings, id, record)),
  );
}

function pluginOf(settings: Settings, id: string, record: unknown): Plugin[] {
  const { name, marketplace, version, installPath, cache_path: cachePath, scope } = fieldsOf(record);
  const folder = stringOf(installPath ?? cachePath);
  const plugin = {
    settings,
    name: id || [stringOf(name), stringOf(marketplace)].filter(Boolean).join('@'),
    version: versionOf(version),
    disabled: isOff(record),
    folder: folder && absolutePath(folder, dirname(settings.file.location)),
    installedFor: stringOf(scope) || 'user',
  };
  return id === '' && stringOf(name) === '' ? [] : [plugin];
}

/** The plugin's folder is the last one that the pattern leaves open. */
function fromManifest({ file, value }: Settings): unknown {
  const [pattern, path] = [file.pattern.split(sep), file.location.split(sep)];
  const { name, version } = fieldsOf(value);
  const installPath = path.slice(0, pattern.lastIndexOf('*') + 1).join(sep);
  return { name, version, installPath, marketplace: path[pattern.indexOf('{marketplace}')] };
}

/** A bare name is a package, installed beside the file that lists it. */
function fromProfile({ file }: Settings, name: string): unknown {
  const profile = dirname(file.location);
  return { name, installPath: join(profile, 'node_modules', name), scope: profile.split(sep).at(-1) };
}

function isOff(setting: unknown): boolean {
  return setting === false || fieldsOf(setting).enabled === false;
}
