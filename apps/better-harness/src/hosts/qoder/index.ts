/** Qoder: its CLI and its IDE. */
import { identify } from '../claude-rows/identity.ts';
import { listTranscripts } from '../claude-rows/project-folders.ts';
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { readTranscript } from './reader.ts';

const LAYOUT = /^(?:(?:transcript\/)?[^/.][^/]*|[^/]+\/subagents\/agent-[^/]+)\.jsonl$/;

export const qoder: Host = {
  id: 'qoder',
  name: 'Qoder',
  homeVariables: ['QODER_CONFIG_DIR', 'QODER_HOME'],
  homeFolder: '.qoder',
  sessionsFolder: 'projects',
  signals: ['outcomes', 'skills', 'outputSizes'],
  blindSpots: [
    {
      en: 'Qoder usually records no token counts, and its credits are not money.',
      'zh-CN': 'Qoder 通常不记录 token 数，其 credits 也不是金额。',
    },
    {
      en: 'Qoder is not known to record its hooks, approvals or compactions.',
      'zh-CN': '目前不知道 Qoder 是否记录钩子、审批和上下文压缩。',
    },
  ],
  assets,
  list: (folder, spellings) => listTranscripts(folder, spellings, LAYOUT),
  identify,
  read: readTranscript,
};
