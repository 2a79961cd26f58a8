/** DeepSeek Harness. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identifyLog, listLogs } from './discovery.ts';
import { readLog } from './reader.ts';

export const dsh: Host = {
  id: 'dsh',
  name: 'DeepSeek Harness',
  homeVariables: ['DSH_HOME'],
  homeFolder: '.dsh',
  sessionsFolder: 'sessions',
  signals: ['outcomes', 'usage', 'permissions', 'hooks', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    'DSH does not record the tokens of the requests that title a session or search the web.',
    'DSH records a call that a plugin refused without asking as a failure, not as a denial.',
  ],
  assets,
  list: listLogs,
  identify: identifyLog,
  read: readLog,
};
