/** Turns that end while a check is failing. A passing lint does not make up for a failing test. */
import { checkOutcome } from '../../session-analysis/activity.ts';
import type { Check } from '../../transcripts/checks.ts';
import type { Step } from '../../transcripts/summary.ts';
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
        // The last run of each kind, where its result is known.
        const last = new Map<Check['kind'], Step>();
        // `lint && test` is known only as a test, so after an edit any check that passes may have rerun the others.
        const editedSince = new Set<Check['kind']>();
        eachTurn(
          session.steps,
          (step) => {
            if (step.kind !== 'tool') return;
            if (last.size > 0 && changedFiles(step)) for (const kind of last.keys()) editedSince.add(kind);
            if (step.check === null || step.outcome === 'denied') return;
            const outcome = checkOutcome(step);
            if (outcome !== 'failed') for (const kind of editedSince) last.delete(kind);
            editedSince.delete(step.check.kind);
            if (outcome === 'unknown') last.delete(step.check.kind);
            else last.set(step.check.kind, step);
          },
          () => {
            if (last.size > 0) hits.denominator += 1;
            const failing = [...last.values()].find(({ outcome }) => outcome === 'failed');
            if (failing) hits.add(session, failing);
            last.clear();
            editedSince.clear();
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
