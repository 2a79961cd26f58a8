/** Claude Code. */
import { identify } from '../claude-rows/identity.ts';
import { listTranscripts } from '../claude-rows/project-folders.ts';
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { readTranscript } from './reader.ts';

const LAYOUT = /^(?:[^/.][^/]*|[^/]+\/subagents\/(?:.+\/)?agent-[^/]+)\.jsonl$/;

export const claude: Host = {
  id: 'claude',
  name: 'Claude Code',
  homeVariables: ['CLAUDE_CONFIG_DIR'],
  homeFolder: '.claude',
  sessionsFolder: 'projects',
  signals: ['outcomes', 'usage', 'permissions', 'hooks', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    {
      en: 'Claude Code deletes old transcripts, after 30 days unless its cleanupPeriodDays says otherwise.',
      'zh-CN': 'Claude Code 会删除旧的会话记录；除非 cleanupPeriodDays 另有设置，期限为 30 天。',
    },
    {
      en: 'Claude Code does not record the tokens of its own requests, such as for a title or a compaction.',
      'zh-CN': 'Claude Code 不记录自身请求（如生成标题或压缩上下文）的 token。',
    },
    {
      en: 'Apart from Stop hooks, Claude Code may leave no record of a hook that succeeds in silence.',
      'zh-CN': '除 Stop 钩子外，没有输出的成功钩子在 Claude Code 中可能不留记录。',
    },
  ],
  assets,
  list: (folder, spellings) => listTranscripts(folder, spellings, LAYOUT),
  identify,
  read: readTranscript,
};
