/** Runs every lint rule over what the hosts in scope load. */
import { SEVERITIES } from '../../findings/finding.ts';
import type { ProjectProfile } from '../../project/profile.ts';
import type { Configuration } from '../configuration.ts';
import type { Document } from '../documents.ts';
import type { LintIssue } from '../inventory.ts';
import { nameWithoutMarketplace, type Plugin } from '../plugins.ts';
import { lintAgent, lintSkill } from './definitions.ts';
import { lintHooks } from './hooks.ts';
import { lintInstructions, lintLength, type Instructions } from './instructions.ts';
import { issue } from './issue.ts';
import { lintReferences } from './references.ts';
import { lintScripts, TaskFiles } from './scripts.ts';
import { lintServers } from './servers.ts';
import { settle } from './verdict.ts';

const MAX_ISSUES = 2000;

/** The most severe first. */
export function lint(
  configuration: Configuration,
  instructions: Instructions,
  { checks, tasks, brokenTaskFiles }: Pick<ProjectProfile, 'checks' | 'tasks' | 'brokenTaskFiles'>,
): LintIssue[] {
  const { workspace, inScope, unread, hooks, servers, plugins } = configuration;
  const documents = oncePerFile(configuration.documents.filter(({ file }) => inScope(file)));
  const ofKind = (kind: Document['kind']): Document[] =>
    documents.filter((document) => document.kind === kind);
  const taskFiles = new TaskFiles(configuration);

  const issues = settle([
    ...unread
      .filter(({ file }) => inScope(file))
      .map(({ file, line, problem }) => issue('unreadable-asset', 'Medium', file, line, problem)),
    ...brokenTaskFiles.map((path) => issue('unreadable-asset', 'Medium', { path }, null, 'syntax')),
    // The check that the instructions name may be one of those that could not be read.
    ...lintInstructions(instructions, brokenTaskFiles.length > 0 ? [] : checks, configuration),
    ...ofKind('rule').flatMap(lintLength),
    ...ofKind('rule').flatMap((rule) =>
      rule.file.scope === 'project' ? lintScripts(rule, tasks, taskFiles) : [],
    ),
    ...documents.flatMap((document) => lintReferences(document, configuration)),
    ...ofKind('skill').flatMap(lintSkill),
    ...ofKind('agent').flatMap(lintAgent),
    ...lintHooks(hooks, workspace),
    ...lintServers(servers, workspace, (name) => taskFiles.mayDefine('npm', name)),
    ...lintPlugins(plugins),
  ]);
  const distinct = new Map(issues.map((one) => [JSON.stringify(one), one]));
  return [...distinct.values()]
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .slice(0, MAX_ISSUES);
}

/** A file that links lead to is judged under its own name. */
function oncePerFile(documents: readonly Document[]): Document[] {
  const byFile = new Map<string, Document>();
  for (const document of documents) {
    const { real, path } = document.file;
    if (!byFile.has(real) || real.replaceAll('\\', '/').endsWith(`/${path}`)) byFile.set(real, document);
  }
  return [...byFile.values()];
}

function lintPlugins(plugins: readonly Plugin[]): LintIssue[] {
  const firstIds = new Map<string, string>();
  return plugins.flatMap((plugin) => {
    if (plugin.disabled) return [];
    const { file, lineOf } = plugin.settings;
    const name = nameWithoutMarketplace(plugin);
    const key = [file.hosts, name].join('\0');
    const first = firstIds.get(key) ?? plugin.name;
    firstIds.set(key, first);
    return first === plugin.name
      ? []
      : [issue('plugin-name-collision', 'Medium', file, lineOf(plugin.name), name)];
  });
}
