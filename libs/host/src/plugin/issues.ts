/** What is wrong with some input, on one line, naming each field and quoting no value. */
import type * as z from 'zod';
import { clipped } from '@dsh-tack/text';
import type { Bilingual, Fault } from '../routes/contract.ts';

type Issue = z.ZodError['issues'][number];

const MAX_ISSUES_SHOWN = 5;
/** An unknown key is named, and it can be as long as the input. */
const MAX_ISSUE_LENGTH = 500;

const CHINESE_TYPES: Readonly<Record<string, string>> = {
  number: '数字',
  int: '整数',
  string: '文本',
  boolean: '布尔值（true 或 false）',
  array: '列表',
};
const CHINESE_UNITS: Readonly<Record<string, string>> = { string: ' 个字符', array: ' 项' };

export function describeIssues(error: z.ZodError): string {
  return linesOf(error, ({ message }) => message, ': ').join('; ');
}

/** For input that comes from a page. */
export function describeIssuesInBoth(error: z.ZodError): Bilingual {
  return { en: describeIssues(error), zh: linesOf(error, inChinese, '：').join('；') };
}

/** The same, with each place apart from what is wrong there. */
export function faultsOf(error: z.ZodError): Fault[] {
  const short = (text: string): string => clipped(text, MAX_ISSUE_LENGTH);
  return error.issues.slice(0, MAX_ISSUES_SHOWN).map((issue) => ({
    path: issue.path.map((step) => (typeof step === 'number' ? step : short(String(step)))),
    en: short(issue.message),
    zh: short(inChinese(issue)),
  }));
}

function linesOf(error: z.ZodError, wordsOf: (issue: Issue) => string, colon: string): string[] {
  return error.issues.slice(0, MAX_ISSUES_SHOWN).map((issue) => {
    const field = issue.path.length > 0 ? issue.path.map(String).join('.') + colon : '';
    return clipped(field + wordsOf(issue), MAX_ISSUE_LENGTH);
  });
}

/** zod's own Chinese would add to every boot, and leaves the names of types in English. */
function inChinese(issue: Issue): string {
  switch (issue.code) {
    case 'custom':
      return (issue.params?.zh as string | undefined) ?? issue.message;
    case 'too_small':
      return `${issue.inclusive ? '不能少于' : '必须大于'} ${issue.minimum}${CHINESE_UNITS[issue.origin] ?? ''}`;
    case 'too_big':
      return `${issue.inclusive ? '不能超过' : '必须小于'} ${issue.maximum}${CHINESE_UNITS[issue.origin] ?? ''}`;
    case 'invalid_type':
      return `请填写${CHINESE_TYPES[issue.expected] ?? '键值对'}`;
    case 'invalid_value':
      return `只能是 ${issue.values.map(String).join('、')}`;
    case 'unrecognized_keys':
      return `无法识别 ${issue.keys.join('、')}`;
    default:
      return '格式不正确';
  }
}
