/** The configured-assets lane: what the hosts in scope are set up with, and what is wrong with it. */
import { lstatSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ProjectProfile } from '../project/profile.ts';
import type { Scope } from '../scope/scope.ts';
import { loadConfiguration, type Configuration, type Reach } from './configuration.ts';
import { withLinkedProse, type Document, type Prose } from './documents.ts';
import type { AssetFile } from './files/locate.ts';
import type { Asset, AssetKind, Inventory } from './inventory.ts';
import { namedChecks } from './lint/instructions.ts';
import { lint } from './lint/lint.ts';
import { shownName } from './secrets.ts';

export interface AssetOptions extends Reach {
  readonly project: Pick<ProjectProfile, 'checks' | 'tasks' | 'brokenTaskFiles'>;
}

const MAX_RULES_FOLLOWED = 20;
const RULE_NAME = /(?<![\w./-])[\w./-]{1,200}\.mdc?\b/g;

export async function collectAssets(
  scope: Pick<Scope, 'workspace' | 'sources'>,
  options: AssetOptions,
): Promise<Inventory> {
  const configuration = await loadConfiguration(scope, options);
  const { documents, hooks, servers, plugins, marketplaces, memories } = configuration;
  const instructions = new Map<Document, Prose[]>();
  for (const rule of documents.filter(({ kind, file }) => kind === 'rule' && file.scope === 'project')) {
    instructions.set(rule, instructions.size < MAX_RULES_FOLLOWED ? await withLinkedProse(rule) : [rule]);
  }

  const assets = [
    ...documents.map((document) => {
      const { kind, name, file, bytes, digest } = document;
      return {
        ...assetOf(kind, name, file),
        bytes,
        digest: kind === 'rule' || kind === 'skill' ? digest : null,
        namedChecks:
          kind === 'rule'
            ? namedChecks(instructions.get(document) ?? [document], options.project.checks)
            : [],
        refersTo: kind === 'rule' ? rulesReferredTo(document, configuration) : [],
      };
    }),
    ...hooks.map(({ name, settings }) => assetOf('hook', name, settings.file)),
    ...servers.map(({ name, settings, disabled }) => ({
      ...assetOf('mcp', name, settings.file),
      ...(disabled && { disabled }),
    })),
    ...plugins.map(({ name, settings, disabled, version }) => ({
      ...assetOf('plugin', name, settings.file),
      ...(disabled && { disabled }),
      ...(version !== '' && { version }),
    })),
    ...marketplaces.map(({ name, settings }) => assetOf('marketplace', name, settings.file)),
    ...memories.map((file) => ({
      ...assetOf('memory', 'memory', file),
      bytes: lstatSync(file.location, { throwIfNoEntry: false })?.size ?? 0,
    })),
  ];
  return {
    includesUserHome: options.includeUserHome,
    assets,
    issues: lint(configuration, instructions, options.project),
  };
}

/** An entry of a settings file has no size of its own. */
function assetOf(kind: AssetKind, name: string, { scope, path, hosts }: AssetFile): Asset {
  return {
    kind,
    name: shownName(name),
    scope,
    path,
    hosts,
    bytes: 0,
    digest: null,
    namedChecks: [],
    refersTo: [],
  };
}

/** "See AGENTS.md" sends an agent there as surely as a link does. */
function rulesReferredTo({ file, body }: Document, { documents, workspace }: Configuration): string[] {
  const named = [...body.matchAll(RULE_NAME)].flatMap(([path]) =>
    [dirname(file.location), workspace].map((folder) => resolve(folder, path.replace(/^\//, ''))),
  );
  const locations = new Set(named);
  const isLink = lstatSync(file.location, { throwIfNoEntry: false })?.isSymbolicLink() === true;
  return documents
    .filter(({ kind, file: other }) => kind === 'rule' && other !== file)
    .filter(({ file: other }) => locations.has(other.location) || (isLink && other.real === file.real))
    .map((other) => other.file.path);
}
