/** Qoder. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';

export const qoder: Host = {
  id: 'qoder',
  name: 'Qoder',
  homeVariables: ['QODER_CONFIG_DIR', 'QODER_HOME'],
  homeFolder: '.qoder',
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
