/** Cursor. */
import type { Host } from '../host.ts';
import { assets } from './assets.ts';
import { identifyTranscript, listTranscripts } from './discovery.ts';
import { readTranscript } from './reader.ts';

export const cursor: Host = {
  id: 'cursor',
  name: 'Cursor',
  homeVariables: [],
  homeFolder: '.cursor',
  sessionsFolder: 'projects',
  signals: ['skills'],
  blindSpots: [
    'Cursor records no results, tokens, models, hooks or approvals.',
    'Cursor records no times, so a whole session is dated by the last change to its file.',
    'Cursor names a project by its path without punctuation, so two paths that differ in nothing else are one.',
  ],
  assets,
  list: listTranscripts,
  identify: identifyTranscript,
  read: readTranscript,
};
