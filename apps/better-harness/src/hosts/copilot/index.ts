/** GitHub Copilot CLI. */
import type { Host } from '../host.ts';
import { findSessions } from './discovery.ts';
import { readTranscript } from './reader.ts';

export const copilot: Host = {
  id: 'copilot',
  name: 'GitHub Copilot CLI',
  homeVariable: 'COPILOT_HOME',
  homeFolder: '.copilot',
  sessionsFolder: 'session-state',
  blindSpots: [
    'Copilot Chat in VS Code has no supported transcript.',
    'session-store.db is managed by Copilot for its own use, and is never opened.',
  ],
  find: findSessions,
  read: readTranscript,
};
