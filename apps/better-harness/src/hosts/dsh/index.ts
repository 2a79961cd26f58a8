/** DeepSeek Harness. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identifyLog, listLogs } from './discovery.ts';
import { readLog } from './reader.ts';

export const dsh: Host = {
  id: 'dsh',
  name: 'DeepSeek Harness',
  homeVariables: ['DSH_HOME'],
  homeFolder: '.dsh',
  sessionsFolder: 'sessions',
  signals: ['outcomes', 'usage', 'permissions', 'hooks', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    {
      en: 'DSH does not record the tokens of the requests that title a session or search the web.',
      'zh-CN': 'DSH 不记录生成会话标题和网页搜索请求的 token。',
    },
    {
      en: 'DSH records a call that a plugin refused without asking as a failure, not as a denial.',
      'zh-CN': '插件未经询问就拒绝的调用，DSH 记为失败，而不是被拒绝。',
    },
  ],
  assets,
  list: listLogs,
  identify: identifyLog,
  read: readLog,
};
