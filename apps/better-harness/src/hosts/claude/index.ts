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
    'Claude Code deletes old transcripts, after 30 days unless its cleanupPeriodDays says otherwise.',
    'Claude Code does not record the tokens of its own requests, such as for a title or a compaction.',
    'Apart from Stop hooks, Claude Code may leave no record of a hook that succeeds in silence.',
  ],
  assets,
  list: (folder, spellings) => listTranscripts(folder, spellings, LAYOUT),
  identify,
  read: readTranscript,
};
