/** Turns the hosts' places into the files that exist, each with the hosts that load it. */
import { homedir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import type { Host } from '../../hosts/host.ts';
import { HOSTS } from '../../hosts/registry.ts';
import { absolutePath, relativePath, tildePath } from '../../scope/paths.ts';
import type { Scope } from '../../scope/scope.ts';
import type { Asset } from '../inventory.ts';
import type { Content, Places } from '../sources.ts';
import { realPath, type Finder } from './finder.ts';

export interface AssetFile extends Pick<Asset, 'scope' | 'path'> {
  readonly content: Content;
  /** Absolute, and so never shown. */
  readonly location: string;
  /** With every link resolved. */
  readonly real: string;
  /** The absolute pattern that found it. */
  readonly pattern: string;
  readonly keys: readonly string[];
  readonly hosts: string[];
}

type Source = Scope['sources'][number];

/** The project's files for every host, then the user's for the given ones. */
export function locate(workspace: string, homes: readonly Source[], finder: Finder): AssetFile[] {
  const files = new Map<string, AssetFile>();
  const add = (file: Omit<AssetFile, 'hosts' | 'real'>, { id }: Host): void => {
    const real = realPath(file.location);
    // A linked rule is listed under each of its names. Anything else is one asset, however it is reached.
    const identity = [file.content, file.content === 'rule' ? file.location : real, ...file.keys].join('\0');
    const { hosts, location } = files.get(identity) ?? { hosts: [] as string[], location: undefined };
    if (!hosts.includes(id)) hosts.push(id);
    if (location === undefined || file.location === real) files.set(identity, { ...file, real, hosts });
  };

  const search = (host: Host, scope: Asset['scope'], home: string, show: (path: string) => string): void => {
    for (const { content, place, keys } of placesIn(host.assets[scope], workspace)) {
      const isBeside = place.startsWith('~/');
      if (isBeside && basename(home) !== host.homeFolder) continue;
      const [base, rest] = isBeside ? [dirname(home), place.slice(2)] : [home, place];
      const pattern = join(base, rest);
      const glob = rest.replace('{marketplace}', '*').replace('{slug}', workspace.replace(/[^a-z\d]/gi, '-'));
      for (const location of finder.find(base, glob)) {
        // A memory is named after what was said in a session.
        const path = show(content === 'memory' ? pattern : location);
        add({ content, scope, location, pattern, keys, path }, host);
      }
    }
  };

  for (const host of HOSTS) search(host, 'project', workspace, (path) => relativePath(workspace, path));
  for (const source of homes) {
    search(source.host, 'user', configurationHome(source), (path) => userPath(source, path));
  }
  return [...files.values()];
}

/** A path in or beside a host's home, without the user's name. */
function userPath(source: Source, path: string): string {
  return tildePath(path) ?? `$${source.host.id}/${relativePath(configurationHome(source), path)}`;
}

function configurationHome({ host, home }: Source): string {
  const folderIn = (variable = ''): string | undefined => {
    const value = process.env[variable]?.trim();
    return value ? absolutePath(value, process.cwd()) : undefined;
  };
  const { sessionsOnlyVariable } = host.assets;
  if (folderIn(sessionsOnlyVariable) !== home) return home;
  const others = host.homeVariables.filter((variable) => variable !== sessionsOnlyVariable);
  return others.map((variable) => folderIn(variable)).find(Boolean) ?? join(homedir(), host.homeFolder);
}

function placesIn(places: Places, workspace: string): { content: Content; place: string; keys: string[] }[] {
  return Object.entries(places).flatMap(([content, patterns]) =>
    patterns.map((pattern) => {
      const [place = '', pointer] = pattern.split('#');
      const keys = (pointer?.split('.') ?? []).map((key) =>
        key === '{workspace}' ? realPath(workspace).replaceAll(sep, '/') : key,
      );
      return { content: content as Content, place, keys };
    }),
  );
}
