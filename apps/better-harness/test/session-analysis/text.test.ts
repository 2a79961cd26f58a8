import { expect, test } from '@jest/globals';
import { CopilotTranscript } from '@dsh-tack/testkit';
import { textOf } from '../../src/session-analysis/text.ts';
import { edited, factsOf, homeWith, recorded, SHOP } from '../homes.ts';

test('the text stays short, and the tallies bounded, however many sessions and names there are', async () => {
  const sessions = Array.from({ length: 60 }, (_, session) => {
    const calls = Array.from({ length: 10 }, (_, call) => ({ name: `tool_${session}_${call}` }));
    return new CopilotTranscript(SHOP).respond({ inputTokens: 1, outputTokens: 1, calls });
  });
  const report = await factsOf(await homeWith(...sessions));
  expect(report.activity.tools).toHaveLength(201);
  expect(report.activity.tools[0]).toMatchObject({ name: null, count: 400 });
  expect(textOf(report)).toContain('and 52 more');
  expect(textOf(report).length).toBeLessThan(1500);
});

test.each([
  [(lines) => lines.slice(0, -1), 'input at least 20,877'],
  [(lines) => lines.slice(0, 20), 'input unknown'],
])('a figure that is not whole says so, and why', async (edit, phrase) => {
  const text = textOf(await factsOf(await edited('home-1.0.75', edit)));
  expect(text).toContain(phrase);
  expect(text).toMatch(/Coverage: partial\n.*still open/);
});

test('with no sessions it says where it looked and what it left out', async () => {
  const text = textOf(await factsOf(recorded('home'), { until: '2027-01-01' }));
  expect(text).toContain(`Looked in ${recorded('home')}/session-state`);
  expect(text).toContain('sessions outside the window 2');
});
