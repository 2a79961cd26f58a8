/** Approval prompts that a standing rule would save, and sessions that ran with none at all. */
import type { Host } from '../../hosts/host.ts';
import { isHarmless } from '../../transcripts/commands.ts';
import { COMPARE } from '../advice.ts';
import type { Finding } from '../finding.ts';
import { code } from '../../report/plain-text.ts';
import { Hits, records, type Rule } from '../rule.ts';

const AGAIN_AND_AGAIN = 3;

export const approvals: Rule = {
  id: 'approvals',
  dimension: 'controlled-execution',
  name: { en: 'Approvals are asked where they matter', 'zh-CN': '审批用在要紧之处' },
  needs: ['sessions', 'permissions'],
  watch() {
    const byClass = { ok: new Map<string, Hits>(), denied: new Map<string, Hits>() };
    const unguarded = new Hits();
    // A host may record that approvals were off, and yet record no request.
    const showingMode = new Set<Host>();
    const sessions = new Map<Host, number>();
    let requests = 0;
    const sessionsOn = (hosts: Iterable<Host>): number =>
      [...hosts].reduce((total, host) => total + (sessions.get(host) ?? 0), 0);
    return {
      see(session) {
        const firstUnguarded = session.steps.find(({ kind }) => kind === 'unguarded');
        if (firstUnguarded) unguarded.add(session, firstUnguarded);
        if (firstUnguarded || records(session.host, 'permissions')) showingMode.add(session.host);
        sessions.set(session.host, (sessions.get(session.host) ?? 0) + 1);
        for (const step of session.steps) {
          if (step.kind !== 'permission') continue;
          requests += 1;
          const { name, outcome } = step;
          if (name === null || !isHarmless(name) || (outcome !== 'ok' && outcome !== 'denied')) continue;
          const hits = byClass[outcome].get(name) ?? new Hits();
          hits.add(session, step);
          byClass[outcome].set(name, hits);
        }
      },
      measure: () => [
        {
          key: 'off',
          ...unguarded.measure(1, () => ({ severity: 'Medium', words: UNGUARDED })),
          denominator: sessionsOn(showingMode),
        },
        // With no prompt at all on a host that records them, the rate is a true 0.
        {
          key: 'asked',
          count: 0,
          denominator:
            requests || sessionsOn([...showingMode].filter((host) => records(host, 'permissions'))),
        },
        ...Object.entries(byClass).flatMap(([outcome, classes]) =>
          Array.from(classes, ([name, hits]) => ({
            ...hits.measure(AGAIN_AND_AGAIN, () => ({
              severity: 'Low',
              words: wordsOf(code(name), outcome === 'ok'),
            })),
            key: `asked:${name} ${outcome}`,
            denominator: requests,
          })),
        ),
      ],
    };
  },
};

function wordsOf(command: string, wasApproved: boolean): Finding['words'] {
  return {
    en: {
      title: `${command} is ${wasApproved ? 'approved' : 'denied'} again and again`,
      reason:
        "It only looks, or runs one of the project's checks. Asking every time teaches people to answer without reading.",
      unit: 'approval requests',
      fix: `Add a rule that allows ${command} to the permission settings${wasApproved ? '' : ', or say in `AGENTS.md` what to use instead'}.`,
      verify: COMPARE.en,
    },
    'zh-CN': {
      title: `${command} 被反复${wasApproved ? '批准' : '拒绝'}`,
      reason: '它只是查看或运行项目的检查。每次都询问会让人习惯于不看就答。',
      unit: '审批请求',
      fix: `在权限设置中添加允许 ${command} 的规则${wasApproved ? '' : '，或在 `AGENTS.md` 中写明应改用什么'}。`,
      verify: COMPARE['zh-CN'],
    },
  };
}

const UNGUARDED: Finding['words'] = {
  en: {
    title: 'Sessions ran with all approvals off',
    reason: 'Nothing stood between a mistaken or injected command and the machine.',
    unit: 'sessions that show their approvals',
    fix: 'Allow the routine commands by rule and turn approvals back on, or keep this mode to a disposable container.',
    verify: COMPARE.en,
  },
  'zh-CN': {
    title: '会话在关闭全部审批的情况下运行',
    reason: '错误的或被注入的命令可以不受阻拦地在本机执行。',
    unit: '可见审批情况的会话',
    fix: '用规则放行常规命令并重新开启审批，或只在一次性容器中使用此模式。',
    verify: COMPARE['zh-CN'],
  },
};
