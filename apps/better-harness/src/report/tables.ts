/** The details of a review, as tables of bounded length. */
import type { Inventory } from '../assets/inventory.ts';
import type { ProjectProfile } from '../project/profile.ts';
import type { Review, SessionLane } from '../review/review.ts';
import { CHECK_KINDS, type Check } from '../transcripts/checks.ts';
import { hostName } from './labels.ts';
import { code } from './plain-text.ts';
import type { Table } from './report.ts';
import type { Words } from './words/index.ts';

const MAX_ROWS = 40;

export function tablesOf({ inventory, project }: Review, lane: SessionLane | null, words: Words): Table[] {
  return [
    ...(lane ? [hostTable(lane, words), ...activityTables(lane, words)] : []),
    ...(inventory ? [assetTable(inventory, words)] : []),
    ...(project ? projectTables(project, words) : []),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map((table) => ({
      ...table,
      rows:
        table.rows.length > MAX_ROWS
          ? [...table.rows.slice(0, MAX_ROWS), [words.more(table.rows.length - MAX_ROWS)]]
          : table.rows,
    }));
}

function hostTable({ byHost }: SessionLane, words: Words): Table {
  const { host, sessions, prompts, toolCalls, failedCalls, inputTokens, outputTokens } = words;
  return {
    title: words.hosts,
    columns: [host, sessions, prompts, toolCalls, failedCalls, inputTokens, outputTokens],
    rows: byHost.map(({ platform, totals }) => [
      hostName(platform),
      totals.sessions,
      totals.userTurns,
      totals.toolCalls,
      totals.failedToolCalls,
      totals.tokens?.inputTokens ?? null,
      totals.tokens?.outputTokens ?? null,
    ]),
  };
}

function activityTables({ activity }: SessionLane, words: Words): Table[] {
  return (['checks', 'tools', 'skills', 'hooks'] as const).map((group) => ({
    title: words.activity[group],
    columns: words.outcomeColumns,
    rows: activity[group].map(({ name, count, failed, denied, unknown }) => [
      name === null ? words.unnamed : code(name),
      count,
      failed,
      denied,
      unknown,
    ]),
  }));
}

function assetTable({ assets }: Inventory, words: Words): Table {
  return {
    title: words.assets,
    note: words.assetsNote,
    columns: words.assetColumns,
    rows: assets.map(({ name, kind, path, hosts }) => [
      code(name),
      words.assetKinds[kind],
      code(path),
      words.list(hosts.map(hostName)),
    ]),
  };
}

function projectTables({ checks, ci, history }: ProjectProfile, words: Words): Table[] {
  const runnersOf = (kind: Check['kind']): string =>
    words.list(ci.filter(({ runs }) => runs.includes(kind)).map(({ path }) => code(path)));
  // Many checks share a kind, and so share one text.
  const runners = new Map(CHECK_KINDS.map((kind) => [kind, runnersOf(kind)]));
  return [
    {
      title: words.offeredChecks,
      columns: words.offeredCheckColumns,
      rows: checks.map(({ kind, command, path }) => [code(command), code(path), runners.get(kind) || '–']),
    },
    {
      title: words.churn,
      columns: words.churnColumns,
      rows: 'churn' in history ? history.churn.map(({ path, commits }) => [code(path), commits]) : [],
    },
  ];
}
