/** Turns that change code and run no check after the last change. */
import type { Step } from '../../transcripts/summary.ts';
import { COMPARE, mainCheck } from '../advice.ts';
import type { Finding, Translated } from '../finding.ts';
import { Hits, type Rule, type SetUp } from '../rule.ts';
import { changedFiles, eachTurn } from '../turns.ts';

const STOP_HOOK = /^(?:agent)?stop$/i;

export const uncheckedEdits: Rule = {
  id: 'unchecked-edits',
  dimension: 'change-validation',
  name: { en: 'Edits are checked', 'zh-CN': '改动经过检查' },
  needs: ['sessions'],
  watch() {
    const hits = new Hits();
    let leftToHook = 0;
    return {
      see(session) {
        let lastEdit: Step | null = null;
        let since: 'nothing' | 'hook' | 'check' = 'nothing';
        eachTurn(
          session.steps,
          (step) => {
            if (step.kind === 'hook' && since === 'nothing' && STOP_HOOK.test(step.name ?? ''))
              since = 'hook';
            if (step.kind !== 'tool') return;
            if (changedFiles(step) && !step.editsOnlyDocs) {
              lastEdit = step;
              since = 'nothing';
            }
            if (step.check && step.outcome !== 'denied') since = 'check';
          },
          () => {
            if (lastEdit === null) return;
            if (since === 'hook') leftToHook += 1;
            else hits.denominator += 1;
            if (since === 'nothing') hits.add(session, lastEdit);
            lastEdit = null;
          },
        );
      },
      measure: (context) => [
        hits.measure(1, () => ({
          severity: hits.count >= 3 && hits.rate >= 0.5 ? 'High' : 'Medium',
          words: wordsOf(context),
        })),
      ],
      doubts: () => (leftToHook === 0 ? [] : [hookDoubt(leftToHook)]),
    };
  },
};

function wordsOf(setUp: SetUp): Finding['words'] {
  const check = mainCheck(setUp);
  return {
    en: {
      title: 'Code was changed and not checked',
      reason:
        'No test, lint, type check or build ran after the last edit of the turn, so the work was handed back untried.',
      unit: 'turns with code edits',
      fix: `Say in \`AGENTS.md\` that agents must run ${check.en} after their last edit, or run it from a stop hook.`,
      verify: COMPARE.en,
    },
    'zh-CN': {
      title: '代码改动后未经检查',
      reason: '回合中最后一次编辑之后没有运行测试、代码检查、类型检查或构建，交回的工作未经验证。',
      unit: '有代码改动的回合',
      fix: `在 \`AGENTS.md\` 中要求智能体在最后一次编辑后运行${check['zh-CN']}，或在停止钩子中运行它。`,
      verify: COMPARE['zh-CN'],
    },
  };
}

function hookDoubt(turns: number): Translated {
  return {
    en: `Turns in which only a stop hook followed the last edit are left out (${turns}): whether it ran a check is not recorded.`,
    'zh-CN': `最后一次编辑后只运行了停止钩子的回合未计入（${turns} 个）：它是否运行了检查没有记录。`,
  };
}
