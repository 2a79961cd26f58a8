/** Hooks and MCP servers that fail, or whose settings are broken or unsafe. */
import { ByName } from '../../session-analysis/by-name.ts';
import type { Step } from '../../transcripts/summary.ts';
import { COMPARE } from '../advice.ts';
import type { Finding } from '../finding.ts';
import { LINT_OF, lintMeasures } from '../lint.ts';
import { code } from '../../report/plain-text.ts';
import { Hits, type Measure, type Rule, type SeenSession } from '../rule.ts';

const MIN_HOOK_FAILURES = 2;
const MIN_SERVER_FAILURES = 3;

export const failingIntegrations: Rule = {
  id: 'failing-integrations',
  dimension: 'controlled-execution',
  name: { en: 'Hooks and MCP servers work', 'zh-CN': '钩子和 MCP 服务器工作正常' },
  needs: ['sessions', 'hooks', 'outcomes', 'workspace'],
  watch() {
    const hooks = new ByName(() => new Hits());
    const servers = new ByName(() => new Hits());
    return {
      see(session) {
        for (const step of session.steps) {
          if (step.kind === 'hook') count(hooks.get(step.name), session, step);
          else if (step.kind === 'tool' && step.server !== null)
            count(servers.get(step.server), session, step);
        }
      },
      measure: ({ inventory }) => [
        ...measuresOf('hook', hooks, () => MIN_HOOK_FAILURES, hookWords),
        ...measuresOf(
          'mcp',
          servers,
          ({ rate }) => (rate > 0.5 ? MIN_SERVER_FAILURES : Infinity),
          serverWords,
        ),
        ...lintMeasures(inventory, LINT_OF.integrations, ['hook', 'mcp']),
      ],
    };
  },
};

/** A denial is a decision, not a fault. */
function count(hits: Hits, session: SeenSession, step: Step): void {
  if (step.outcome === 'ok' || step.outcome === 'failed') hits.denominator += 1;
  if (step.outcome === 'failed') hits.add(session, step);
}

function measuresOf(
  family: string,
  tallies: ByName<Hits>,
  thresholdOf: (hits: Hits) => number,
  wordsOf: (name: string) => Finding['words'],
): Measure[] {
  return tallies
    .ranked((hits) => hits.count)
    .map(([name, hits]) => ({
      key: `${family} ${name ?? '?'}`,
      ...hits.measure(thresholdOf(hits), () => ({
        severity: hits.rate >= 0.1 ? 'Medium' : 'Low',
        words: wordsOf(code(name ?? '?')),
      })),
    }));
}

function hookWords(name: string): Finding['words'] {
  return {
    en: {
      title: `The ${name} hook fails`,
      reason: 'A hook that fails guards nothing, and can hold up every turn.',
      unit: 'runs of this hook',
      fix: "Run the hook's command by hand in the workspace, then repair it or remove the hook.",
      verify: COMPARE.en,
    },
    'zh-CN': {
      title: `${name} 钩子运行失败`,
      reason: '失败的钩子起不到保护作用，还可能拖慢每个回合。',
      unit: '该钩子的运行',
      fix: '在工作区中手动运行该钩子的命令，然后修复或删除它。',
      verify: COMPARE['zh-CN'],
    },
  };
}

function serverWords(name: string): Finding['words'] {
  return {
    en: {
      title: `Most calls to the MCP server ${name} fail`,
      reason: 'Agents spend turns on tools that do not work.',
      unit: 'calls to this server',
      fix: 'Start the server by hand and check its address and credentials, or remove it from the settings.',
      verify: COMPARE.en,
    },
    'zh-CN': {
      title: `对 MCP 服务器 ${name} 的调用大多失败`,
      reason: '智能体把回合耗费在无法使用的工具上。',
      unit: '对该服务器的调用',
      fix: '手动启动该服务器并检查其地址和凭据，或将其从设置中删除。',
      verify: COMPARE['zh-CN'],
    },
  };
}
