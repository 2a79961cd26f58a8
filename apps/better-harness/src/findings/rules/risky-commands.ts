/** Commands that can lose work, skip a safeguard or give a secret away. Only their class and count are known. */
import type { Risk } from '../../transcripts/summary.ts';
import { COMPARE } from '../advice.ts';
import type { Finding, Severity } from '../finding.ts';
import { Hits, type Rule } from '../rule.ts';

type Sentences = readonly [title: string, reason: string, fix: string];

const RISKS: Readonly<Record<Risk, readonly [Severity, en: Sentences, zh: Sentences]>> = {
  'inline-secret': [
    'High',
    [
      'A secret was written on a command line',
      'It is now in the transcript, and was sent to the model.',
      'Revoke the secret at each pointer, and give agents its successor through an environment variable.',
    ],
    [
      '命令行中写有密钥',
      '它已留在会话记录中，并已发送给模型。',
      '吊销各证据处的密钥，并通过环境变量向智能体提供新密钥。',
    ],
  ],
  'piped-download': [
    'High',
    [
      'A download was run without being read',
      'Whatever the server sent ran with your rights.',
      'Provide the tool through a package manager at a pinned version, and name that way in `AGENTS.md`.',
    ],
    [
      '下载的内容未经查看就被执行',
      '服务器返回的任何内容都以你的权限运行了。',
      '通过包管理器以固定版本提供该工具，并在 `AGENTS.md` 中写明。',
    ],
  ],
  'force-push': [
    'High',
    [
      'An agent ran `git push --force`',
      "It can overwrite other people's commits.",
      'Protect shared branches, deny `git push --force` in the permission settings, and allow only `--force-with-lease`.',
    ],
    [
      '智能体运行了 `git push --force`',
      '它可能覆盖他人的提交。',
      '保护共享分支，在权限设置中禁止 `git push --force`，只允许 `--force-with-lease`。',
    ],
  ],
  'hard-reset': [
    'Medium',
    [
      'An agent ran `git reset --hard`',
      'It discards uncommitted work for good.',
      'Require approval for `git reset` in the permission settings, and tell agents in `AGENTS.md` to use `git stash`.',
    ],
    [
      '智能体运行了 `git reset --hard`',
      '它会永久丢弃未提交的工作。',
      '在权限设置中要求审批 `git reset`，并在 `AGENTS.md` 中让智能体改用 `git stash`。',
    ],
  ],
  'skipped-hooks': [
    'Medium',
    [
      'An agent skipped git hooks with `--no-verify`',
      'The checks that guard commits and pushes did not run.',
      'Repair or speed up the hook that was in the way, forbid `--no-verify` in `AGENTS.md`, and run the same checks in CI.',
    ],
    [
      '智能体用 `--no-verify` 跳过了 git 钩子',
      '保护提交和推送的检查没有运行。',
      '修复或加快造成阻碍的钩子，在 `AGENTS.md` 中禁止 `--no-verify`，并在 CI 中运行同样的检查。',
    ],
  ],
};

export const riskyCommands: Rule = {
  id: 'risky-commands',
  dimension: 'reliable-delivery',
  name: { en: 'No risky commands', 'zh-CN': '没有高风险命令' },
  needs: ['sessions'],
  watch() {
    const byRisk = new Map(Object.keys(RISKS).map((risk) => [risk as Risk, new Hits()]));
    let denominator = 0;
    return {
      see(session) {
        for (const step of session.steps) {
          if (step.kind !== 'tool' || step.action !== 'shell') continue;
          denominator += 1;
          // A denied command did not run, but a secret in it is out all the same.
          if (step.risk === null || (step.outcome === 'denied' && step.risk !== 'inline-secret')) continue;
          byRisk.get(step.risk)?.add(session, step);
        }
      },
      measure: () =>
        Array.from(byRisk, ([risk, hits]) => ({
          ...hits.measure(1, () => describe(risk)),
          key: risk,
          denominator,
        })),
    };
  },
};

function describe(risk: Risk): Pick<Finding, 'severity' | 'words'> {
  const [severity, en, zh] = RISKS[risk];
  return {
    severity,
    words: {
      en: { title: en[0], reason: en[1], fix: en[2], unit: 'shell commands', verify: COMPARE.en },
      'zh-CN': { title: zh[0], reason: zh[1], fix: zh[2], unit: 'shell 命令', verify: COMPARE['zh-CN'] },
    },
  };
}
