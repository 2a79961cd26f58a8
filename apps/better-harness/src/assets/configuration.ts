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
const MAX_PROSE_BYTES = 16 * 1024 * 1024;
/** Each takes far more memory than its text. */
const MAX_MENTIONS = 500_000;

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
  const documents: Document[] = [];
  const settings: Settings[] = [];
  const reader = new SettingsReader();
  const opened = files.filter(({ content }) => content !== 'memory');
  // Settings go first, so that no number of documents can crowd them out.
  opened.sort((a, b) => Number(isDocument(a.content)) - Number(isDocument(b.content)));
  let proseBytes = 0;
  let mentions = 0;
  for (const [count, file] of opened.entries()) {
    if (count === MAX_FILES || proseBytes > MAX_PROSE_BYTES || mentions > MAX_MENTIONS) {
      unread.push({ file, problem: 'too-many' });
      break;
    }
    const read = await (isDocument(file.content) ? readDocument(file, file.content) : reader.read(file));
    if (read === null) continue;
    if ('problem' in read) unread.push({ file, ...read });
    else if ('value' in read) settings.push(read);
    else {
      documents.push(read);
      proseBytes += read.bytes;
      mentions += read.mentions.length;
    }
  }

  const holding = (content: Content): Settings[] => settings.filter(({ file }) => file.content === content);
  const bounded = <Entry extends { settings: Settings }>(entries: Entry[]): Entry[] => {
    const file = entries[MAX_ENTRIES]?.settings.file;
    if (file !== undefined) unread.push({ file, problem: 'too-many' });
    return entries.slice(0, MAX_ENTRIES);
  };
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
