import { byCode, defineText } from '@dsh-tack/ui';
import type { Language } from '../findings/finding.ts';

export const reportLanguage = defineText<Language>({ en: 'en', zh: 'zh-CN' });

export const pageText = defineText({
  en: {
    title: 'Harness review',
    intro: 'What coding agents did in a project, and what to change. It needs no model and no network.',
    scope: 'What to review',
    workspace: 'Workspace',
    noWorkspaces: 'There is no workspace to review. Add one in the sidebar.',
    period: 'Period',
    allTime: 'All time',
    lastDays: (days: number) => `Last ${days} days`,
    review: 'Review',
    stop: 'Stop',
    reading: 'Reading sessions…',
    report: 'Report',
    fullScreen: 'Full screen',
    download: 'Download',
    close: 'Close',
    errors: byCode({}),
  },
  zh: {
    title: '工作环境评审',
    intro: '了解编码智能体在项目中做了什么，以及该改进什么。无需模型，也无需联网。',
    scope: '评审范围',
    workspace: '工作区',
    noWorkspaces: '没有可评审的工作区。请先在侧边栏中添加。',
    period: '时间段',
    allTime: '全部时间',
    lastDays: (days) => `最近 ${days} 天`,
    review: '开始评审',
    stop: '停止',
    reading: '正在读取会话…',
    report: '报告',
    fullScreen: '全屏',
    download: '下载',
    close: '关闭',
    errors: { 'unknown-workspace': '该文件夹不是 DSH 的工作区。请先在侧边栏中添加。' },
  },
});
