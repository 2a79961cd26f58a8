/** Instructions that name what does not exist, or leave out the project's checks. The lint finds them. */
import { LINT_OF, lintMeasures } from '../lint.ts';
import type { Rule } from '../rule.ts';

export const staleInstructions: Rule = {
  id: 'stale-instructions',
  dimension: 'task-understanding',
  name: { en: 'Instructions match the project', 'zh-CN': '说明与项目一致' },
  needs: ['workspace'],
  watch: () => ({
    measure: ({ inventory }) => lintMeasures(inventory, LINT_OF.instructions, ['rule', 'skill']),
  }),
};
