import { expect, test } from '@jest/globals';
import { attributionOf } from '../../src/models/attribution.ts';

const selection = { requested: 'auto-balance' };
const reply = (id, model, provider = 'copilot') => ({
  type: 'assistant/message',
  data: {
    message: {
      id,
      source: {
        kind: 'model',
        provider,
        model: 'auto-balance',
        replayState: model && { response: { copilot: { format: 1, model, selection } } },
      },
    },
  },
});
const turn = (kind, ...replies) => [
  { type: 'turn/start' },
  ...replies,
  { type: 'turn/end', data: { reason: { kind } } },
];
const events = [
  ...turn('completed', reply('step', 'a'), reply('whole', 'a')),
  ...turn('aborted', reply('cut')),
  ...turn('error', reply('before-failure', 'b')),
  ...turn('completed', reply('foreign', undefined, 'deepseek')),
];

test.each([
  ['whole', { kind: 'recorded', models: ['a'], incomplete: false, selection }],
  ['cut', { kind: 'requested', requested: 'auto-balance' }],
  ['before-failure', { kind: 'recorded', models: ['b'], incomplete: true, selection }],
  ['foreign', null],
  ['missing', { kind: 'unknown' }],
])('the reply "%s" borrows nothing from the turns beside it', (id, expected) => {
  expect(attributionOf(events, id)).toEqual(expected);
});
