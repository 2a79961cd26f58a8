/** The same call failing three times with no edit between. */
import type { Step, ToolStep } from '../../transcripts/summary.ts';
import { COMPARE } from '../advice.ts';
import type { Finding } from '../finding.ts';
import { Hits, records, type Rule } from '../rule.ts';
import { changedFiles } from '../turns.ts';

const TRIES = 3;

export const retryLoop: Rule = {
  id: 'retry-loop',
  dimension: 'change-validation',
  name: { en: 'Failures are repaired, not repeated', 'zh-CN': '失败后先修复而非重复' },
  needs: ['sessions', 'outcomes'],
  watch() {
    const hits = new Hits();
    return {
      see(session) {
        if (!records(session.host, 'outcomes') || !session.steps.some(({ kind }) => kind === 'tool')) return;
        hits.denominator += 1;
        const third = firstLoopIn(session.steps);
        if (third) hits.add(session, third);
      },
      measure: () => [
        hits.measure(1, () => ({ severity: hits.count >= 3 ? 'Medium' : 'Low', words: WORDS })),
      ],
    };
  },
};

function firstLoopIn(steps: readonly Step[]): ToolStep | null {
  const tries = new Map<string, number>();
  for (const step of steps) {
    if (step.kind !== 'tool') continue;
    if (tries.size > 0 && changedFiles(step)) tries.clear();
    if (step.fingerprint === null) continue;
    // Three subagents that each try once are no loop.
    const call = `${step.fingerprint} ${step.subagent ?? 'main'}`;
    const count = (tries.get(call) ?? 0) + 1;
    if (count === TRIES) return step;
    tries.set(call, count);
  }
  return null;
}

const WORDS: Finding['words'] = {
  en: {
    title: 'A failing call was repeated with nothing changed',
    reason:
      'The same call failed three times with no edit between, which spends time and tokens on a known answer.',
    unit: 'sessions with tool calls',
    fix: 'Make the error at the pointer say what to do next, and tell agents in `AGENTS.md` to change something or ask after a second identical failure.',
    verify: COMPARE.en,
  },
  'zh-CN': {
    title: '未做任何改动就重复失败的调用',
    reason: '同一调用失败了三次，其间没有任何编辑，时间和令牌都花在了已知的结果上。',
    unit: '有工具调用的会话',
    fix: '让证据处的错误信息说明下一步该怎么做，并在 `AGENTS.md` 中要求智能体在第二次同样失败后先做改动或询问。',
    verify: COMPARE['zh-CN'],
  },
};
