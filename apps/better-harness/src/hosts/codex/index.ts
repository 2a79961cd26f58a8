/** Codex. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';

export const codex: Host = {
  id: 'codex',
  name: 'Codex',
  homeVariables: ['CODEX_HOME'],
  homeFolder: '.codex',
  sessionsFolder: 'sessions',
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
