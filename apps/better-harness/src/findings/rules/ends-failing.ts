/** Turns that end while a check is failing. A passing lint does not make up for a failing test. */
import { checkOutcome } from '../../session-analysis/activity.ts';
import type { ToolStep } from '../../transcripts/summary.ts';
import { COMPARE, mainCheck } from '../advice.ts';
import type { Finding } from '../finding.ts';
import { Hits, records, type Rule, type SetUp } from '../rule.ts';
import { changedFiles, eachTurn } from '../turns.ts';

export const endsFailing: Rule = {
  id: 'ends-failing',
  dimension: 'reliable-delivery',
  name: { en: 'Turns end with passing checks', 'zh-CN': '回合结束时检查通过' },
  needs: ['sessions', 'outcomes'],
  watch() {
    const hits = new Hits();
    return {
      see(session) {
        if (!records(session.host, 'outcomes')) return;
        // `lint && test` is known only as a test, so after an edit any check that passes may have rerun the others.
        let lastRuns: ToolStep[] = [];
        let beforeEdit: readonly ToolStep[] = [];
        eachTurn(
          session.steps,
          (step) => {
            if (step.kind !== 'tool') return;
            if (changedFiles(step)) beforeEdit = lastRuns;
            if (step.check === null || step.outcome === 'denied') return;
            const outcome = checkOutcome(step);
            lastRuns = lastRuns.filter(
              (run) =>
                run.check?.kind !== step.check?.kind && (outcome === 'failed' || !beforeEdit.includes(run)),
            );
            if (outcome !== 'unknown') lastRuns.push(step);
          },
          () => {
            if (lastRuns.length === 0) return;
            hits.denominator += 1;
            const failing = lastRuns.find(({ outcome }) => outcome === 'failed');
            if (failing) hits.add(session, failing);
            lastRuns = [];
          },
        );
      },
      measure: (context) => [
        hits.measure(1, () => ({
          severity: hits.count >= 3 && hits.rate >= 0.25 ? 'High' : 'Medium',
          words: wordsOf(context),
        })),
      ],
    };
  },
};

function wordsOf(setUp: SetUp): Finding['words'] {
  const check = mainCheck(setUp);
  return {
    en: {
      title: 'Turns ended on a failing check',
      reason:
        'The last run of a test, lint, type check or build failed, and the agent stopped without a passing one.',
      unit: 'turns with a check whose result is known',
      fix: `On a clean checkout, run ${check.en} and repair what fails. Then say in \`AGENTS.md\` that work is not done until it passes.`,
      verify: COMPARE.en,
    },
    'zh-CN': {
      title: '回合结束时检查仍未通过',
      reason: '最后一次测试、代码检查、类型检查或构建失败了，智能体未等它通过就已停止。',
      unit: '检查结果已知的回合',
      fix: `在干净的检出上运行${check['zh-CN']}，修复失败项，然后在 \`AGENTS.md\` 中写明检查通过才算完成。`,
      verify: COMPARE['zh-CN'],
    },
  };
}
