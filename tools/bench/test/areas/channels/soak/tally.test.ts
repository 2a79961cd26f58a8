import { expect, test } from '@jest/globals';
import { answerOf } from '@dsh-tack/testkit/chats';
import { tallyOf } from '../../../../src/areas/channels/soak/tally.ts';

const NAME = 'long-1';
const PARTS = answerOf(NAME).split('\n\n');
const [FIRST, ...REST] = PARTS;

const CLEAN = {
  isKeyed: false,
  runs: [NAME],
  toolRuns: [NAME],
  messages: PARTS,
  unresolved: [],
  uncertainTexts: [],
};
const listed = (state, name = NAME) => ({
  messages: [],
  unresolved: [{ id: name, state, excerpt: `task ${name}` }],
});

test.each([
  ['a whole answer', {}, { answered: 1 }],
  ['a second model run', { runs: [NAME, NAME] }, { answered: 1, doubledRuns: 1 }],
  ['a second tool run', { toolRuns: [NAME, NAME] }, { answered: 1, doubledRuns: 1 }],
  [
    'a part again, split another way',
    { messages: [PARTS.join('\n'), FIRST] },
    { answered: 1, doubledParts: 1 },
  ],
  ['a notice again', { messages: [...PARTS, 'Stopped.', 'Stopped.'] }, { answered: 1, doubledParts: 1 }],
  ['a missing part', { messages: REST }, { lost: 1 }],
  ['a missing part that is listed', { messages: REST, uncertainTexts: [FIRST] }, { uncertain: 1 }],
  ['doubt under a key', { isKeyed: true, uncertainTexts: [FIRST] }, { uncertain: 1, uncertainWithKey: 1 }],
  ['a held task', listed('held'), { held: 1 }],
  ['an interrupted task', listed('interrupted'), { interrupted: 1 }],
  ['silence, while another task is listed', listed('held', `${NAME}0`), { lost: 1 }],
])('the soak counts %s', (_name, traces, expected) => {
  const tally = Object.entries(tallyOf([NAME], { ...CLEAN, ...traces }));
  const counted = tally.filter(([count, figure]) => figure > 0 && count !== 'messages');
  expect(Object.fromEntries(counted)).toEqual({ inputs: 1, ...expected });
});
