/** The words of the cards. A result itself is shown as the model read it. */
import { defineText } from '@dsh-tack/ui';
import { actionOf } from '../../cards/title.ts';
import { CHINESE_ACTIONS } from './chinese-actions.ts';

export const cardText = defineText({
  en: {
    action: actionOf,
    states: {
      running: 'Running…',
      done: '',
      failed: 'Failed',
      stopped: 'Stopped',
      unknown: 'Outcome unknown',
    },
    arguments: 'Arguments',
    wholeResult: 'Whole result',
    result: 'Result',
    omitted: (files: number) => `Diffs too large to show here: ${files}. See them on GitHub.`,
  },
  zh: {
    action: (tool) => CHINESE_ACTIONS[tool] ?? actionOf(tool),
    states: { running: '运行中…', done: '', failed: '失败', stopped: '已停止', unknown: '结果未知' },
    arguments: '参数',
    wholeResult: '完整结果',
    result: '结果',
    omitted: (files) => `${files} 个文件的差异过大，未在此显示。请在 GitHub 上查看。`,
  },
});
