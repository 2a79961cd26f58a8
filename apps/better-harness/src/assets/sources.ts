/** Where a host looks for what configures it. Plain data, so a scan of sessions pays nothing for it. */

export interface AssetSources {
  /** Relative to the workspace. */
  readonly project: Places;
  /** Relative to the host's home. `~/` is the folder that holds the home, while the home has its usual name. */
  readonly user: Places;
  /** A variable that moves the host's sessions, and leaves its configuration where it was. */
  readonly sessionsOnlyVariable?: string;
  readonly installer: Installer;
}

/**
 * Patterns for files, with `*` and `**`. One that starts with `**` searches the project's own source folders.
 * After `#` come the keys that lead to the entries in a JSON, TOML or YAML file, joined by dots.
 */
export type Places = Readonly<Partial<Record<Content, readonly string[]>>>;

export type Content =
  | DocumentKind
  /** Only measured, never opened. `{slug}` is the workspace's path, with a dash for each sign. */
  | 'memory'
  /** Handlers by event, bare or in groups with a matcher. */
  | 'hooks'
  /** Servers by name. The key `{workspace}` is the workspace's path. */
  | 'servers'
  /** Rows of a Cordis patch, of which some configure a server. */
  | 'serverRows'
  /** Installed plugins, in a list or by id. */
  | 'pluginRecords'
  /** The manifest of one installed plugin. `{marketplace}` stands for any one folder. */
  | 'pluginManifest'
  /** Whether each plugin is on, by id. It does not show that the plugin is installed. */
  | 'pluginSwitches'
  /** Known marketplaces, by name. */
  | 'marketplaces'
  /** The catalogue of one marketplace. */
  | 'catalogue';

export type DocumentKind = 'rule' | 'skill' | 'agent' | 'command';

/** How this package gets into the host. In a step, `{source}` and `{scope}` are filled in. */
interface Installer {
  readonly program: string;
  readonly surface: string;
  /** The first is the default. */
  readonly scopes: readonly string[];
  /** The user may have made scopes under other names. */
  readonly ownScopes?: true;
  /** What the host reads first, relative to the package. */
  readonly manifest: string;
  /** The program's arguments, step by step. No steps means that no command is known. */
  readonly install: readonly string[];
  readonly update: readonly string[];
  readonly remove: readonly string[];
}
