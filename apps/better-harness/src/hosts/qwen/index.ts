/** Qwen Code. */
import { identify } from '../claude-rows/identity.ts';
import { listTranscripts } from '../claude-rows/project-folders.ts';
import { readRows } from '../claude-rows/read-rows.ts';
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { Session } from './session.ts';

/** A name with a second dot is one of the files that Qwen keeps beside a transcript. */
const LAYOUT = /^(?:chats\/(?:archive\/)?[^/.]+|subagents\/[^/]+\/agent-[^/]+)\.jsonl$/;

export const qwen: Host = {
  id: 'qwen',
  name: 'Qwen Code',
  homeVariables: ['QWEN_RUNTIME_DIR', 'QWEN_HOME'],
  homeFolder: '.qwen',
  sessionsFolder: 'projects',
  signals: ['outcomes', 'usage', 'permissions', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    {
      en: 'Not every version of Qwen Code records its hooks, or that approvals were off.',
      'zh-CN': '并非每个版本的 Qwen Code 都记录钩子，或记录审批已关闭。',
    },
    {
      en: 'The tokens of Qwen Code’s own requests, such as for a title or a compaction, are not counted.',
      'zh-CN': 'Qwen Code 自身请求（如生成标题或压缩上下文）的 token 未计入。',
    },
  ],
  assets,
  list: (folder, spellings) => listTranscripts(folder, spellings, LAYOUT),
  identify,
  read: (path) => readRows(path, new Session()),
};
