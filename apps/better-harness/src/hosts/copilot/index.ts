/** GitHub Copilot CLI. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identify, list } from './discovery.ts';
import { readTranscript } from './reader.ts';

export const copilot: Host = {
  id: 'copilot',
  name: 'GitHub Copilot CLI',
  homeVariables: ['COPILOT_HOME'],
  homeFolder: '.copilot',
  sessionsFolder: 'session-state',
  signals: ['outcomes', 'usage', 'permissions', 'hooks', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    {
      en: 'Copilot Chat in VS Code has no supported transcript.',
      'zh-CN': 'VS Code 中的 Copilot Chat 没有受支持的会话记录。',
    },
    {
      en: 'session-store.db is managed by Copilot for its own use, and is never opened.',
      'zh-CN': 'session-store.db 由 Copilot 自行管理和使用，从不打开。',
    },
  ],
  assets,
  list,
  identify,
  read: readTranscript,
};
