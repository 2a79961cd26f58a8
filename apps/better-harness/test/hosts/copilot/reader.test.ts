import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { CopilotTranscript, scratchFolder } from '@dsh-tack/testkit';
import { parseEvent, skimEvent } from '../../../src/hosts/copilot/events.ts';
import { readTranscript } from '../../../src/hosts/copilot/reader.ts';
import { MAX_LINE_BYTES } from '../../../src/transcripts/lines.ts';
import {
  edited,
  factsOf,
  gapsOf,
  homeWith,
  linesIn,
  recorded,
  SETS,
  SHOP,
  transcriptsIn,
} from '../../homes.ts';

const homes = readdirSync(recorded(''));
const paths = (await Promise.all(homes.map((name) => transcriptsIn(recorded(name))))).flat();
const transcripts = await Promise.all(paths.map(linesIn));
const { totals: TOTALS } = SETS.find(({ version }) => version === '1.0.75');

/** The same JSON value in other bytes: each object, string and comma is disturbed with the given chance. */
function respell(value, roll) {
  if (typeof value === 'string' && roll()) {
    return `"${value.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`;
  }
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const comma = roll() ? ' , ' : ',';
  if (Array.isArray(value)) return `[${value.map((item) => respell(item, roll)).join(comma)}]`;
  const members = Object.entries(value).map(
    ([key, member]) => `${respell(key, roll)}:${respell(member, roll)}`,
  );
  const shuffled = members.reduce((all, member) => (roll() ? [member, ...all] : [...all, member]), []);
  return `{${shuffled.join(comma)}}`;
}

/** Fields that look like Copilot's own, nested and as text, put in front of the real ones. */
function withDecoys(event) {
  const decoy = {
    toolCallId: 'x',
    success: false,
    result: {},
    shellExecution: { exitCode: 9 },
    data: {},
    id: 'a',
    timestamp: '2020-01-01T00:00:00Z',
    parentId: null,
  };
  return {
    ...event,
    data: { nested: decoy, quoted: `购物车\\${JSON.stringify(decoy)}`, ...event.data, last: decoy },
  };
}

/** The size of a result is that of its line, so it follows the spelling. */
const sizeless = (summary) => ({ ...summary, steps: summary.steps.map(({ outputBytes, ...step }) => step) });

describe('skimming', () => {
  test('equals a plain parse, whatever the key order, escaping, spacing or nesting', async () => {
    const path = join(await scratchFolder(), 'events.jsonl');
    await fc.assert(
      fc.property(
        fc.nat(paths.length - 1),
        fc.constantFrom(2, 8, 40, 300),
        fc.integer({ min: 1, max: 2 ** 30 }),
        (index, rarity, seed) => {
          const roll = () => (seed = (seed * 48_271) % 2_147_483_647) % rarity === 0;
          const events = transcripts[index].map((line) => JSON.parse(line));
          writeFileSync(
            path,
            events.map((event) => respell(roll() ? withDecoys(event) : event, roll)).join('\n'),
          );

          const skimmed = readTranscript(path);
          expect(skimmed).toEqual(readTranscript(path, parseEvent));
          expect(sizeless(skimmed)).toEqual(sizeless(readTranscript(paths[index], parseEvent)));
        },
      ),
      { numRuns: 300 },
    );
  });

  test('notices a line that is cut short at any point, as a plain parse does', async () => {
    const path = join(await scratchFolder(), 'events.jsonl');
    await fc.assert(
      fc.property(fc.nat(paths.length - 1), fc.nat(), fc.nat(), (index, place, cut) => {
        const lines = transcripts[index];
        const line = lines[place % lines.length];
        writeFileSync(
          path,
          lines.with(place % lines.length, line.slice(0, 1 + (cut % (line.length - 1)))).join('\n'),
        );

        const skimmed = readTranscript(path);
        expect(skimmed.gaps).toEqual([
          { code: 'unreadable-line', count: 1, line: (place % lines.length) + 1 },
        ]);
        expect(skimmed).toEqual(readTranscript(path, parseEvent));
      }),
      { numRuns: 300 },
    );
  });

  test("does not decode a real transcript's tool results, hook inputs or system prompt", () => {
    const decoded = [];
    readTranscript(paths[0], (line, needs) => {
      const event = skimEvent(line, needs);
      decoded.push(JSON.stringify(event));
      return event;
    });
    expect(transcripts[0].join()).toMatch(/CANARY-OUTPUT.*CANARY-REPLY/);
    expect(decoded.join()).not.toMatch(/CANARY-OUTPUT|CANARY-FILE|"role":"system"/);
  });
});

describe('B5: only a line feed ends a line', () => {
  test.each([
    [
      'U+2028 and U+2029 in a prompt',
      (lines) => lines.map((line) => line.replaceAll('Fix the', 'Fix\u2028the\u2029')),
    ],
    ['CRLF', (lines) => lines.map((line) => `${line}\r`)],
    ['a byte order mark', (lines) => `\uFEFF${lines.join('\n')}\n`],
    ['blank lines', (lines) => lines.flatMap((line) => [' ', line])],
    ['no final line feed', (lines) => lines.join('\n')],
  ])('%s changes nothing', async (_name, edit) => {
    expect(await factsOf(await edited('home-1.0.75', edit))).toMatchObject({
      totals: TOTALS,
      coverage: { status: 'complete' },
    });
  });

  test.each([
    'CANARY-garbage {',
    '\0\0\0',
    'null',
    '["CANARY-"]',
    '{"type":7}',
    '{"type":"user.message","timestamp":"CANARY-"}',
  ])('the line %j is skipped and reported without its text', async (garbage) => {
    const report = await factsOf(
      await edited('home-1.0.75', (lines) => lines.toSpliced(20, 0, garbage).join('\r\n')),
    );
    expect(report.totals).toEqual(TOTALS);
    expect(report.coverage.gaps).toMatchObject([
      { code: 'unreadable-line', count: 1, examples: [{ line: 21 }] },
    ]);
    expect(JSON.stringify(report)).not.toContain('CANARY');
  });
});

test('a line past the limit costs at most that line', async () => {
  const huge = 'x'.repeat(MAX_LINE_BYTES + 100);
  const transcript = new CopilotTranscript(SHOP)
    .respond({ inputTokens: 1, outputTokens: 1, calls: [{ name: 'bash', output: huge, exitCode: 1 }] })
    .event('user.message', { content: huge })
    .prompt('Still here');
  const report = await factsOf(await homeWith(transcript));
  expect(report.totals).toMatchObject({ userTurns: 1, toolCalls: 1, failedToolCalls: 1 });
  expect(gapsOf(report)).toEqual({ 'oversized-line': 1 });
});

test('a newer format and an archived history are read as far as possible, and reported', async () => {
  const transcript = new CopilotTranscript(SHOP)
    .event('session.journal_link', { previousFile: 'a' })
    .prompt('Go');
  transcript.lines[0] = transcript.lines[0].replace('"version":1', '"version":2');
  const report = await factsOf(await homeWith(transcript));
  expect(report.totals.userTurns).toBe(1);
  expect(gapsOf(report)).toEqual({ 'newer-format': 1, 'archived-history': 1 });
});

test('a summary is plain JSON and holds no text or path', () => {
  for (const summary of paths.map((path) => readTranscript(path))) {
    expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
    expect(JSON.stringify(summary)).not.toMatch(/CANARY|\/home|TOKEN|cart/);
  }
});
