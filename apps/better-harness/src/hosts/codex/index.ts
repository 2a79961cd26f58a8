/** Codex. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identifyRollout, listRollouts } from './discovery.ts';
import { readRollout } from './reader.ts';

export const codex: Host = {
  id: 'codex',
  name: 'Codex',
  homeVariables: ['CODEX_HOME'],
  homeFolder: '.codex',
  sessionsFolder: 'sessions',
  signals: ['outcomes', 'usage', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    {
      en: 'Codex does not record hooks or approval prompts, only the calls that were refused.',
      'zh-CN': 'Codex 不记录钩子和审批请求，只记录被拒绝的调用。',
    },
    {
      en: 'In its legacy history, Codex does not record the commands that a code-mode script runs.',
      'zh-CN': '在旧格式的历史中，Codex 不记录代码模式脚本运行的命令。',
    },
    {
      en: 'A Codex fork from a version whose turns have no ids is counted with the history it copied.',
      'zh-CN': '在回合没有 ID 的 Codex 版本中，分叉会话会连同它复制的历史一起计入。',
    },
  ],
  assets,
  list: listRollouts,
  identify: identifyRollout,
  read: readRollout,
};
