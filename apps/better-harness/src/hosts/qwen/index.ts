/** Qwen Code. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';

export const qwen: Host = {
  id: 'qwen',
  name: 'Qwen Code',
  homeVariables: ['QWEN_RUNTIME_DIR', 'QWEN_HOME'],
  homeFolder: '.qwen',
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
