/** GitHub Copilot CLI. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identify, list } from './discovery.ts';
import { readTranscript } from './reader.ts';

export const copilot: Host = {
  id: 'copilot',
  name: 'GitHub Copilot CLI',
  homeVariables: ['COPILOT_HOME'],
  homeFolder: '.copilot',
  sessionsFolder: 'session-state',
  signals: ['outcomes', 'usage', 'permissions', 'hooks', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    'Copilot Chat in VS Code has no supported transcript.',
    'session-store.db is managed by Copilot for its own use, and is never opened.',
  ],
  assets,
  list,
  identify,
  read: readTranscript,
};
