/** Every lint issue that no other rule speaks for. */
import type { LintRule } from '../../assets/inventory.ts';
import { LINT_WORDS } from '../../assets/lint-words.ts';
import { LINT_OF, lintMeasures } from '../lint.ts';
import type { Rule } from '../rule.ts';

const COVERED = new Set<LintRule>(Object.values(LINT_OF).flat());
const REST = (Object.keys(LINT_WORDS) as LintRule[]).filter((rule) => !COVERED.has(rule));

export const assetLint: Rule = {
  id: 'asset-lint',
  dimension: 'controlled-execution',
  name: { en: 'Agent settings are well formed', 'zh-CN': '智能体配置格式正确' },
  needs: ['workspace'],
  watch: () => ({
    measure: ({ inventory }) =>
      lintMeasures(inventory, REST, ['rule', 'skill', 'agent', 'command', 'hook', 'mcp', 'plugin']),
  }),
};
