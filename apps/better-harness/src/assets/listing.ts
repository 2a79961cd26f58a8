/** The two views of `agent-customize`. */
import { readSetUp } from '../project/read-project.ts';
import { requireWorkspace } from '../scope/require-workspace.ts';
import type { Scope } from '../scope/scope.ts';
import { collectAssets } from './collect.ts';
import type { Reach } from './configuration.ts';
import type { Asset, LintIssue } from './inventory.ts';
import { TABS, type ManageRequest } from './tabs.ts';

export async function inventory(scope: Scope, reach: Reach): Promise<object> {
  const { head, assets } = await listed(scope, reach);
  const collections = Object.entries(TABS).map(([tab, kind]): [string, Asset[]] => [
    tab === 'agents' ? 'subagents' : tab,
    assets.filter((asset) => asset.kind === kind),
  ]);
  const { marketplaces, memories, ...manage } = Object.fromEntries(collections);
  return {
    ...head,
    plugins: manage.plugins,
    marketplaces,
    manage,
    ...(reach.includeMemories && { memories }),
  };
}

export async function manage(scope: Scope, request: Reach & ManageRequest): Promise<object> {
  const { tab, query = '', groupBy } = request;
  const { head, assets } = await listed(scope, request);
  const matching = assets.filter(
    (asset) =>
      asset.kind === TABS[tab] &&
      asset.scope === (request.scope?.replace('workspace', 'project') ?? asset.scope) &&
      `${asset.name}\n${asset.path}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  const titlesOf = ({ scope, hosts, path }: Asset): readonly string[] =>
    ({ scope: [scope], host: hosts, source: [/^(?:~\/)?[^/]+(?=\/)/.exec(path)?.[0] ?? '.'] })[groupBy];
  const groups = [...new Set(matching.flatMap(titlesOf))].map((title) => {
    const items = matching.filter((asset) => titlesOf(asset).includes(title));
    return { key: `${groupBy}:${title}`, title, count: items.length, items };
  });
  return { ...head, tab, query, count: matching.length, groups };
}

interface Head {
  readonly provider: string;
  readonly includesUserHome: boolean;
  readonly evidence: 'configured';
  readonly unreadable: readonly LintIssue[];
}

async function listed(scope: Scope, reach: Reach): Promise<{ head: Head; assets: Asset[] }> {
  requireWorkspace(scope);
  const ids = scope.sources.map(({ host }) => host.id);
  const project = readSetUp(scope.workspace);
  const { assets, issues, includesUserHome } = await collectAssets(scope, { ...reach, project });
  const unreadable = issues.filter(({ rule }) => rule === 'unreadable-asset');
  return {
    head: { provider: ids.join(','), includesUserHome, evidence: 'configured', unreadable },
    assets: assets.filter(({ hosts }) => hosts.some((id) => ids.includes(id))),
  };
}
