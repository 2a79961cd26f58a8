/** Advice that several findings share. */
import type { Translated } from './finding.ts';
import { code } from '../report/plain-text.ts';
import type { SetUp } from './rule.ts';

/** How to verify a fix to what agents do, which only later sessions can show. */
export const COMPARE: Translated = {
  en: 'After a few more sessions, run `better-harness compare --split <date of the fix>`: this rate should have fallen.',
  'zh-CN': '再进行几次会话后运行 `better-harness compare --split <修复日期>`，该比例应当下降。',
};

export const REVIEW_AGAIN: Translated = {
  en: 'Run `better-harness` again: this finding should be gone.',
  'zh-CN': '再次运行 `better-harness`，此发现应当消失。',
};

/** The project's real check, by name wherever it is known. */
export function mainCheck({ project }: SetUp): Translated {
  const check = project?.checks[0];
  if (check) return { en: code(check.command), 'zh-CN': ` ${code(check.command)}` };
  return project === null
    ? { en: "the project's tests", 'zh-CN': '项目的测试' }
    : { en: 'a test command (none was found, so add one first)', 'zh-CN': '测试命令（未找到，请先添加）' };
}
