/** Turns lint issues into measures: one for each lint rule, counted in files. */
import type { AssetKind, Inventory, LintIssue, LintRule } from '../assets/inventory.ts';
import { LINT_WORDS } from '../assets/lint-words.ts';
import { SEVERITIES } from './finding.ts';
import { MAX_POINTERS, type Measure } from './rule.ts';
import { listed } from './names.ts';

/** The lint rules that a finding's rule speaks for. The others surface through `asset-lint`. */
export const LINT_OF = {
  instructions: [
    'no-instructions',
    'instructions-without-check',
    'missing-script',
    'missing-path',
    'dead-link',
  ],
  integrations: ['hook-missing-script', 'mcp-literal-secret', 'mcp-unpinned-runner'],
  context: ['instructions-too-long'],
} as const satisfies Record<string, readonly LintRule[]>;

/** `kinds` are the assets that these lint rules examine. */
export function lintMeasures(
  inventory: Inventory | null,
  rules: readonly LintRule[],
  kinds: readonly AssetKind[],
): Measure[] {
  if (inventory === null) return [];
  const issues = inventory.issues.filter(({ rule }) => rules.includes(rule));
  const examined = inventory.assets.filter(({ kind }) => kinds.includes(kind));
  const denominator = filesIn([...examined, ...issues]);
  return [
    { key: 'lint', count: filesIn(issues), denominator },
    ...rules.flatMap((rule) => {
      const found = issues.filter((issue) => issue.rule === rule);
      if (found.length === 0) return [];
      return { key: `lint:${rule}`, count: filesIn(found), denominator, finding: findingOf(rule, found) };
    }),
  ];
}

function filesIn(items: readonly { readonly path: string }[]): number {
  return new Set(items.map(({ path }) => path)).size;
}

function findingOf(rule: LintRule, issues: readonly LintIssue[]): NonNullable<Measure['finding']> {
  const names = listed(issues.map(({ subject, path }) => subject ?? path));
  return {
    severity: SEVERITIES.find((level) => issues.some(({ severity }) => severity === level)) ?? 'Low',
    evidence: issues.slice(0, MAX_POINTERS).map(({ path, line }) => ({ path, line })),
    words: {
      en: {
        ...LINT_WORDS[rule].en,
        reason: `This concerns ${names}.`,
        unit: 'configuration files',
        verify: `Run \`better-harness agent-lint\`: it no longer lists \`${rule}\`.`,
      },
      'zh-CN': {
        ...LINT_WORDS[rule]['zh-CN'],
        reason: `涉及 ${names}。`,
        unit: '配置文件',
        verify: `运行 \`better-harness agent-lint\`，结果中应不再有 \`${rule}\`。`,
      },
    },
  };
}
