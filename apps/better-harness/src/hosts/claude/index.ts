/** Claude Code. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';

export const claude: Host = {
  id: 'claude',
  name: 'Claude Code',
  homeVariables: ['CLAUDE_CONFIG_DIR'],
  homeFolder: '.claude',
  sessionsFolder: 'projects',
  signals: [],
  blindSpots: [],
  assets,
  list: () => [],
  identify: () => {
    throw new Error('TODO');
  },
  read: () => {
    throw new Error('TODO');
  },
};
