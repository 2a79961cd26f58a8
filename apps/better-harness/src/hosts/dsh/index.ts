/** DeepSeek Harness. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';

export const dsh: Host = {
  id: 'dsh',
  name: 'DeepSeek Harness',
  homeVariables: ['DSH_HOME'],
  homeFolder: '.dsh',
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
