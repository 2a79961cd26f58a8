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
    'Not every version of Qwen Code records its hooks, or that approvals were off.',
    'The tokens of Qwen Code’s own requests, such as for a title or a compaction, are not counted.',
  ],
  assets,
  list: (folder, spellings) => listTranscripts(folder, spellings, LAYOUT),
  identify,
  read: (path) => readRows(path, new Session()),
};
