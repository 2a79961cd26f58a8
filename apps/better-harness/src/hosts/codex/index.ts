/** Codex. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identifyRollout, listRollouts } from './discovery.ts';
import { readRollout } from './reader.ts';

export const codex: Host = {
  id: 'codex',
  name: 'Codex',
  homeVariables: ['CODEX_HOME'],
  homeFolder: '.codex',
  sessionsFolder: 'sessions',
  signals: ['outcomes', 'usage', 'compactions', 'skills', 'outputSizes'],
  blindSpots: [
    'Codex does not record hooks or approval prompts, only the calls that were refused.',
    'In its legacy history, Codex does not record the commands that a code-mode script runs.',
    'A Codex fork from a version whose turns have no ids is counted with the history it copied.',
  ],
  assets,
  list: listRollouts,
  identify: identifyRollout,
  read: readRollout,
};
