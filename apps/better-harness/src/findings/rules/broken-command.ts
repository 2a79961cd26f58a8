/** A command that fails the same way in several sessions, which points at the set-up and not at the task. */
import { BoundedMap } from '@dsh-tack/evidence';
import { checkOutcome } from '../../session-analysis/activity.ts';
import { onlyLooks } from '../../transcripts/commands.ts';
import type { ToolStep } from '../../transcripts/summary.ts';
import { COMPARE } from '../advice.ts';
import type { Finding } from '../finding.ts';
import { code } from '../../report/plain-text.ts';
import { Hits, records, type Measure, type Rule } from '../rule.ts';

/** Not executable, not found, and not found on Windows. */
const CANNOT_START = new Set<number | null>([126, 127, 9009]);
const MAX_FAILURES = 10_000;
const MAX_FINDINGS = 5;

interface Failure {
  readonly step: ToolStep;
  readonly sessions: Hits;
}

export const brokenCommand: Rule = {
  id: 'broken-command',
  dimension: 'controlled-execution',
  name: { en: 'Commands work as agents expect', 'zh-CN': '命令按智能体的预期工作' },
  needs: ['sessions', 'outcomes'],
  watch() {
    const failures = new BoundedMap<string, Failure>(MAX_FAILURES);
    const passedChecks = new Set<string>();
    let denominator = 0;
    return {
      see(session) {
        if (!records(session.host, 'outcomes')) return;
        const counted = new Set<string>();
        let ranCommands = false;
        for (const step of session.steps) {
          if (step.kind !== 'tool' || step.action !== 'shell') continue;
          ranCommands = true;
          if (step.check && checkOutcome(step) === 'ok') passedChecks.add(step.command ?? step.check.kind);
          const key = step.outcome === 'failed' ? keyOf(step) : null;
          if (key === null || counted.has(key)) continue;
          counted.add(key);
          const failure = failures.get(key) ?? { step, sessions: new Hits() };
          failure.sessions.add(session, step);
          failures.set(key, failure);
        }
        if (ranCommands) denominator += 1;
      },
      measure() {
        // A check that passes at other times is doing its job.
        const isOrdinary = ({ check, command, exitCode }: ToolStep): boolean =>
          check !== null && !CANNOT_START.has(exitCode) && passedChecks.has(command ?? check.kind);
        const worstFirst = [...failures.values()]
          .filter(({ step }) => !isOrdinary(step))
          .sort((left, right) => right.sessions.count - left.sessions.count);
        return [
          { count: worstFirst[0]?.sessions.count ?? 0, denominator },
          ...measuresOf(worstFirst, denominator),
        ];
      },
    };
  },
};

function keyOf({ check, command, exitCode, fingerprint }: ToolStep): string | null {
  if (CANNOT_START.has(exitCode)) return `${command ?? String(fingerprint)} ${String(exitCode)}`;
  // `grep` that finds nothing exits with 1, also when it filters a check's output.
  if (fingerprint === null || check?.masked || (command !== null && onlyLooks(command))) return null;
  return `${fingerprint} ${String(exitCode)}`;
}

/** Ids must hold across machines, which fingerprints do not, so the worst of a class and exit code stands for it. */
function measuresOf(worstFirst: readonly Failure[], denominator: number): Measure[] {
  const measures = new Map<string, Measure>();
  for (const { step, sessions } of worstFirst) {
    const key = `${step.command ?? 'other'} exit ${step.exitCode ?? 'unknown'}`;
    if (measures.has(key)) continue;
    const cannotStart = CANNOT_START.has(step.exitCode);
    const threshold = cannotStart ? 2 : 3;
    const measure = sessions.measure(measures.size < MAX_FINDINGS ? threshold : Infinity, () => ({
      severity: cannotStart && sessions.count >= 3 ? 'High' : 'Medium',
      words: wordsOf(step, cannotStart),
    }));
    measures.set(key, { ...measure, key, denominator });
  }
  return [...measures.values()];
}

function wordsOf({ command, exitCode }: ToolStep, cannotStart: boolean): Finding['words'] {
  return {
    en: {
      title: `${command === null ? 'A command' : code(command)} fails the same way in several sessions`,
      reason: cannotStart
        ? `It exits with ${String(exitCode)}: a program that it needs is missing or cannot be run.`
        : `Agents keep trying the very same command, and it keeps failing${exitCode === null ? '' : ` with exit code ${exitCode}`}.`,
      unit: 'sessions with shell commands',
      fix: 'Find the command at the first pointer and run it in a fresh shell. Install what it lacks, or name the command that works in `AGENTS.md`.',
      verify: COMPARE.en,
    },
    'zh-CN': {
      title: `${command === null ? '某条命令' : `${code(command)} `}在多个会话中以同样的方式失败`,
      reason: cannotStart
        ? `退出码为 ${String(exitCode)}：所需程序不存在或无法运行。`
        : `智能体反复尝试完全相同的命令，且一再失败${exitCode === null ? '' : `（退出码 ${exitCode}）`}。`,
      unit: '运行过命令的会话',
      fix: '按第一条证据找到该命令，在新的 shell 中运行。安装缺少的程序，或在 `AGENTS.md` 中写明可用的命令。',
      verify: COMPARE['zh-CN'],
    },
  };
}
