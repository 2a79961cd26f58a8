/** Loads all that configures the hosts, as it is written. What this holds is judged and reduced, never shown. */
import type { Scope } from '../scope/scope.ts';
import { readDocument, type Document } from './documents.ts';
import { Finder } from './files/finder.ts';
import { locate, type AssetFile } from './files/locate.ts';
import type { Unreadable } from './files/read-text.ts';
import { hooksIn, type Hook } from './hooks.ts';
import { marketplacesIn, pluginsIn, type Plugin } from './plugins.ts';
import { serversIn, serversInRows, type Server } from './servers.ts';
import { SettingsReader, type Settings } from './settings-file.ts';
import type { Content, DocumentKind } from './sources.ts';

export const MAX_FILES = 2000;
export const MAX_ENTRIES = 1000;

export interface Configuration {
  readonly workspace: string;
  readonly finder: Finder;
  readonly inScope: (file: AssetFile) => boolean;
  /** With the rules and skills of hosts that are not in scope. */
  readonly documents: readonly Document[];
  readonly hooks: readonly Hook[];
  readonly servers: readonly Server[];
  readonly plugins: readonly Plugin[];
  readonly marketplaces: readonly { readonly settings: Settings; readonly name: string }[];
  readonly memories: readonly AssetFile[];
  readonly unread: readonly Unread[];
}

/** How far to look beyond the project. */
export interface Reach {
  readonly includeUserHome: boolean;
  readonly includeMemories?: boolean | undefined;
}

interface Unread extends Pick<Unreadable, 'line'> {
  readonly file: AssetFile;
  readonly problem: Unreadable['problem'] | 'too-many';
}

export async function loadConfiguration(
  { workspace, sources }: Pick<Scope, 'workspace' | 'sources'>,
  { includeUserHome, includeMemories = false }: Reach,
): Promise<Configuration> {
  const finder = new Finder();
  const inScope = ({ hosts }: AssetFile): boolean => sources.some(({ host }) => hosts.includes(host.id));
  const located = locate(workspace, includeUserHome || includeMemories ? sources : [], finder);
  const files = located.filter((file) => {
    if (file.scope === 'user') return file.content === 'memory' ? includeMemories : includeUserHome;
    return inScope(file) || file.content === 'rule' || file.content === 'skill';
  });

  const unread: Unread[] = [];
  /** The first that is left out is reported. */
  const atMost = <Item>(limit: number, items: Item[], fileOf: (item: Item) => AssetFile): Item[] => {
    if (items[limit] !== undefined) unread.push({ file: fileOf(items[limit]), problem: 'too-many' });
    return items.slice(0, limit);
  };

  const documents: Document[] = [];
  const settings: Settings[] = [];
  const reader = new SettingsReader();
  const prose = atMost(
    MAX_FILES,
    files.filter(({ content }) => isDocument(content)),
    (file) => file,
  );
  const data = atMost(
    MAX_FILES,
    files.filter(({ content }) => !isDocument(content) && content !== 'memory'),
    (file) => file,
  );
  for (const file of [...prose, ...data]) {
    const read = await (isDocument(file.content) ? readDocument(file, file.content) : reader.read(file));
    if (read === null) continue;
    if ('problem' in read) unread.push({ file, ...read });
    else if ('body' in read) documents.push(read);
    else settings.push(read);
  }

  const holding = (content: Content): Settings[] => settings.filter(({ file }) => file.content === content);
  const bounded = <Entry extends { settings: Settings }>(entries: Entry[]): Entry[] =>
    atMost(MAX_ENTRIES, entries, (entry) => entry.settings.file);
  return {
    workspace,
    finder,
    inScope,
    documents,
    hooks: bounded(holding('hooks').flatMap(hooksIn)),
    servers: bounded([
      ...holding('servers').flatMap(serversIn),
      ...holding('serverRows').flatMap(serversInRows),
    ]),
    plugins: bounded(pluginsIn(settings, workspace)),
    marketplaces: bounded(
      settings.flatMap((one) => marketplacesIn(one).map((name) => ({ settings: one, name }))),
    ),
    memories: files.filter(({ content }) => content === 'memory'),
    unread,
  };
}

function isDocument(content: Content): content is DocumentKind {
  return ['rule', 'skill', 'agent', 'command'].includes(content);
}
