/** Says what a rule could not see. */
import type { Signal } from '../hosts/host.ts';
import type { Translated } from './finding.ts';
import { records, type Context, type Rule } from './rule.ts';

const SIGNALS: Readonly<Record<Signal, Translated>> = {
  outcomes: { en: 'whether calls succeeded', 'zh-CN': '调用是否成功' },
  usage: { en: 'token usage', 'zh-CN': '令牌用量' },
  permissions: { en: 'approval prompts', 'zh-CN': '审批请求' },
  hooks: { en: 'hook runs', 'zh-CN': '钩子的运行情况' },
  compactions: { en: 'compactions', 'zh-CN': '上下文压缩' },
  skills: { en: 'the use of skills', 'zh-CN': '技能的使用情况' },
  outputSizes: { en: 'tool output', 'zh-CN': '工具输出' },
};

const NO_SESSIONS = { en: 'No session was read.', 'zh-CN': '没有读取任何会话。' };
const NO_WORKSPACE = {
  en: "Exported facts hold nothing of the project's files.",
  'zh-CN': '导出的事实不包含项目文件的任何信息。',
};

export const NO_CHANCE: Translated = {
  en: 'Nothing in scope is of the kind that this rule examines.',
  'zh-CN': '范围内没有此规则要检查的对象。',
};

export function unobservedBy({ needs }: Rule, { inUse, inventory }: Context): Translated[] {
  return needs.flatMap((need) => {
    if (need === 'sessions') return inUse.size === 0 ? [NO_SESSIONS] : [];
    if (need === 'workspace') return inventory === null ? [NO_WORKSPACE] : [];
    return [...inUse.keys()]
      .filter((host) => !records(host, need))
      .map(({ name }) => ({
        en: `The transcripts of ${name} do not show ${SIGNALS[need].en}.`,
        'zh-CN': `${name} 的会话记录不显示${SIGNALS[need]['zh-CN']}。`,
      }));
  });
}
