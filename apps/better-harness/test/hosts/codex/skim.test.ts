import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { CodexTranscript, scratchFolder } from '@dsh-tack/testkit';
import { readRollout } from '../../../src/hosts/codex/reader.ts';
import { parseRow } from '../../../src/hosts/codex/rows.ts';
import { MAX_LINE_BYTES } from '../../../src/transcripts/lines.ts';
import { DATA, SHOP } from '../../homes.ts';
import { toolsOf } from '../summaries.ts';

const ROLLOUTS = globSync(join(DATA, 'codex/**/*.jsonl')).map((path) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

/** Text that looks like the things the fast path looks for. */
const decoy = fc
  .array(
    fc.constantFrom(
      'Process exited with code 1\n',
      'Process running with session ID 4\n',
      'Exit code: 0\n',
      'Wall time: 1 seconds\n',
      'Output:\n',
      'exec command rejected by user',
      '<skill><name>x</name>',
      '","status":"completed"}}}',
      '"type":"user_message"',
      '\\',
      '购\u2028😀',
      'x'.repeat(500),
    ),
    { maxLength: 4 },
  )
  .map((parts) => parts.join(''));

/** JSON of the same meaning with keys moved, letters escaped and space added, as `choose` says. */
function respell(value, choose) {
  if (Array.isArray(value)) return `[${value.map((item) => respell(item, choose)).join()}]`;
  if (typeof value !== 'object' || value === null) {
    const json = JSON.stringify(value);
    if (typeof value !== 'string' || !choose()) return json;
    return json.replace(
      /(?<!\\)[eo_ 购]/,
      (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  }
  const entries = Object.entries(value).sort(() => (choose() ? -1 : 1));
  const members = entries.map(
    ([key, item]) => `${respell(key, choose)}:${choose() ? ' ' : ''}${respell(item, choose)}`,
  );
  return `{${members.join()}}`;
}

test('the fast path equals a plain parse, whatever the key order, escaping or text', async () => {
  const path = join(await scratchFolder(), 'rollout.jsonl');
  const odds = fc.constantFrom(0, 0.01, 0.05, 0.5);
  const dice = fc.iterator(fc.noBias(fc.nat(999)));
  await fc.assert(
    fc.property(
      fc.constantFrom(...ROLLOUTS),
      odds,
      dice,
      fc.iterator(decoy),
      (rows, chance, rolls, decoys) => {
        const choose = (odds = chance) => rolls.next().value < odds * 1000;
        const withDecoys = JSON.parse(JSON.stringify(rows), (key, value) =>
          /^(?:output|aggregated_output|text|message)$/.test(key) && choose(0.3)
            ? decoys.next().value + value
            : value,
        );
        writeFileSync(path, withDecoys.map((row) => respell(row, choose)).join('\n'));
        const plain = readRollout(path, parseRow);
        expect(plain.gaps).toEqual([]);
        expect(readRollout(path)).toEqual(plain);
      },
    ),
    { numRuns: 100 },
  );
});

test('an output too long to hold still says how its call ended', async () => {
  const calls = [{ command: 'npm test', output: 'x'.repeat(MAX_LINE_BYTES), exitCode: 1 }];
  const rollout = new CodexTranscript(SHOP).prompt('Go.').respond({ inputTokens: 9, outputTokens: 1, calls });
  const summary = readRollout(await rollout.saveIn(await scratchFolder()));
  expect(toolsOf(summary)).toMatchObject([{ outcome: 'failed' }]);
  expect(toolsOf(summary)[0].outputBytes).toBeGreaterThan(MAX_LINE_BYTES);
  expect(summary).toMatchObject({ gaps: [], requests: [{ tokens: { inputTokens: 9 } }] });
});
