/** Cursor. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';

export const cursor: Host = {
  id: 'cursor',
  name: 'Cursor',
  homeVariables: [],
  homeFolder: '.cursor',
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
