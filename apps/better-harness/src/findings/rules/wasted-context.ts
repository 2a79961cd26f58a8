/** What fills the context to no purpose: unused skills and servers, long instructions, huge outputs, compaction. */
import { COMPARE } from '../advice.ts';
import type { Finding } from '../finding.ts';
import { LINT_OF, lintMeasures } from '../lint.ts';
import { Hits, records, type Rule } from '../rule.ts';
import { AssetUse } from '../asset-use.ts';

const HUGE_OUTPUT_BYTES = 100_000;
const COMPACTIONS_IN_A_SESSION = 2;

export const wastedContext: Rule = {
  id: 'wasted-context',
  dimension: 'learning-capture',
  name: { en: 'Context is spent on what is used', 'zh-CN': '上下文用在实处' },
  needs: ['sessions', 'skills', 'compactions', 'outputSizes', 'workspace'],
  watch() {
    const use = new AssetUse();
    const compacted = new Hits();
    const huge = new Hits();
    return {
      see(session) {
        let compactions = 0;
        for (const step of session.steps) {
          use.see(step);
          if (step.kind === 'compaction' && ++compactions === COMPACTIONS_IN_A_SESSION)
            compacted.add(session, step);
          if (step.kind !== 'tool' || step.outputBytes === null) continue;
          huge.denominator += 1;
          if (step.outputBytes >= HUGE_OUTPUT_BYTES) huge.add(session, step);
        }
        if (compactions > 0 || records(session.host, 'compactions')) compacted.denominator += 1;
      },
      measure: (context) => [
        ...lintMeasures(context.inventory, LINT_OF.context, ['rule']),
        ...use.measures(context),
        {
          key: 'compaction',
          ...compacted.measure(Math.max(2, compacted.denominator / 10), () => ({
            severity: 'Low',
            words: COMPACTION,
          })),
        },
        {
          key: 'huge-output',
          ...huge.measure(Math.max(3, huge.denominator / 100), () => ({
            severity: 'Low',
            words: HUGE_OUTPUT,
          })),
        },
      ],
    };
  },
};

const COMPACTION: Finding['words'] = {
  en: {
    title: 'Sessions often run out of context',
    reason: 'They were compacted more than once, and each time detail is lost.',
    unit: 'sessions that would show a compaction',
    fix: 'Start a new session for each task, and hand wide searches to a subagent.',
    verify: COMPARE.en,
  },
  'zh-CN': {
    title: '会话经常耗尽上下文',
    reason: '这些会话被压缩了不止一次，每次都会丢失细节。',
    unit: '可见压缩情况的会话',
    fix: '每项任务开启新的会话，并把大范围搜索交给子智能体。',
    verify: COMPARE['zh-CN'],
  },
};

const HUGE_OUTPUT: Finding['words'] = {
  en: {
    title: 'Tools return huge outputs',
    reason: 'Results of 100 kB or more push the task out of the context.',
    unit: 'tool results',
    fix: 'Give the commands at the pointers a quiet mode and name it in `AGENTS.md`. Keep generated files out of searches.',
    verify: COMPARE.en,
  },
  'zh-CN': {
    title: '工具返回的输出过大',
    reason: '100 kB 及以上的结果会把任务挤出上下文。',
    unit: '工具结果',
    fix: '为证据处的命令提供精简输出模式并写入 `AGENTS.md`，搜索时排除生成的文件。',
    verify: COMPARE['zh-CN'],
  },
};
