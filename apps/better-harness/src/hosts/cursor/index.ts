/** Cursor. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identifyTranscript, listTranscripts } from './discovery.ts';
import { readTranscript } from './reader.ts';

export const cursor: Host = {
  id: 'cursor',
  name: 'Cursor',
  homeVariables: [],
  homeFolder: '.cursor',
  sessionsFolder: 'projects',
  signals: ['skills'],
  blindSpots: [
    {
      en: 'Cursor records no results, tokens, models, hooks or approvals.',
      'zh-CN': 'Cursor 不记录结果、token、模型、钩子和审批。',
    },
    {
      en: 'Cursor records no times, so a whole session is dated by the last change to its file.',
      'zh-CN': 'Cursor 不记录时间，因此整个会话按其文件的最后修改时间计。',
    },
    {
      en: 'Cursor names a project by its path without punctuation, so two paths that differ in nothing else are one.',
      'zh-CN': 'Cursor 用去掉标点的路径命名项目，因此只有标点不同的两个路径会被视为同一个。',
    },
  ],
  assets,
  list: listTranscripts,
  identify: identifyTranscript,
  read: readTranscript,
};
