import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import * as fc from 'fast-check';
import { claude } from '../../../src/hosts/claude/index.ts';
import { readTranscript } from '../../../src/hosts/claude/reader.ts';
import { skimRow } from '../../../src/hosts/claude/skim-row.ts';
import { linesOf } from '../../../src/transcripts/lines.ts';
import { parseRecord } from '../../../src/transcripts/records.ts';
import { DATA, linesIn, SHOP } from '../../homes.ts';
import { started } from './sessions.ts';

const RECORDED = claude.list(join(DATA, 'claude/home/projects'), [SHOP]);

const text = fc
  .array(
    fc.constantFrom(
      ...['"', '\\', ',', '}', ']', '\n', '\u2028', 'é😀', ',"', '"}]},"uuid":"', ',"is_error":true'],
      ...['Exit code 2', 'npm test', 'a.md'],
    ),
    { maxLength: 4 },
  )
  .map((pieces) => pieces.join(''));

const opening = fc.constantFrom(
  '',
  'Exit code 2',
  'Command running in background',
  "The user doesn't want to",
);

const decision = fc.constantFrom(
  {},
  { toolDenialKind: 'user-rejected' },
  { permissionDecision: { decision: 'accept', source: 'config' } },
  { permissionDecision: { decision: 'accept', source: 'user_temporary' } },
  { permissionDecision: { decision: 'reject', source: 'user_reject' } },
);

/** Values that look like the parts of a row, to be nested in one. */
const decoy = fc.oneof(
  decision,
  fc.constant({ type: 'user', is_error: true, uuid: 'u', usage: { output_tokens: 9e5 }, gitBranch: 'b' }),
  fc.jsonValue({ maxDepth: 6 }),
);

const call = fc.record({
  name: fc.oneof(fc.constant('Bash'), fc.constantFrom('Edit', 'Skill', 'mcp__文档__find', 'ExitPlanMode')),
  input: fc.record({ command: text, file_path: text, decoy }),
  output: fc.tuple(opening, text).map((parts) => parts.join('')),
  isError: fc.boolean(),
  row: fc
    .tuple(decoy, decision, decoy)
    .map(([toolUseResult, decided, later]) => ({ toolUseResult, ...decided, later })),
});

const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
const quoting = (pattern) => (value) =>
  `"${value
    .split('')
    .map((unit) => (pattern.test(unit) ? escape(unit) : JSON.stringify(unit).slice(1, -1)))
    .join('')}"`;
const USUAL = { key: JSON.stringify, string: JSON.stringify, space: '' };
const WRITERS = [
  { ...USUAL, string: quoting(/[^ -~]|['"\\<>/]/) },
  { ...USUAL, string: quoting(/[A-Z]/) },
  { ...USUAL, key: quoting(/./s), string: quoting(/./s) },
  { ...USUAL, space: ' ' },
];

/** Moves a key in about one object in six, so that most rows are nearly in the usual layout. */
function write(value, writer, random) {
  const inner = (item) => write(item, writer, random);
  if (typeof value === 'string') return writer.string(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(inner).join(`,${writer.space}`)}]`;
  const members = Object.entries(value).map(
    ([key, item]) => `${writer.key(key)}:${writer.space}${inner(item)}`,
  );
  while (random(6) === 0)
    members.splice(random(members.length + 1), 0, ...members.splice(random(members.length + 1), 1));
  return `{${members.join(`,${writer.space}`)}}`;
}

async function expectSameSummary(rows, numRuns) {
  const path = join(await scratchFolder(), 'agent-1.jsonl');
  const property = fc.property(rows, fc.integer({ min: 1, max: 2 ** 30 }), (lines, seed) => {
    let state = seed;
    const random = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
    const rewritten = lines.map((line) => write(JSON.parse(line), WRITERS[random(12)] ?? USUAL, random));
    writeFileSync(path, rewritten.join('\n'));
    const plain = readTranscript(path, parseRecord);
    expect(plain.gaps).toEqual([]);
    expect(readTranscript(path)).toEqual(plain);
  });
  return fc.assert(property, { numRuns });
}

/** Some versions put all the results of a response in one row. */
function withResultsJoined(lines, count) {
  const rows = lines.slice(-count).map((line) => JSON.parse(line));
  rows[0].message.content = rows.flatMap(({ message }) => message.content);
  return [...lines.slice(0, -count), JSON.stringify(rows[0])];
}

test('skimming made-up rows equals parsing them, whatever the text, key order or escaping', async () => {
  const rows = fc.tuple(fc.array(call, { minLength: 1, maxLength: 5 }), fc.nat(3)).map(([calls, joined]) => {
    const { lines } = started().respond({ inputTokens: 3, cacheReadTokens: 50, outputTokens: 7, calls });
    return joined === 0 ? withResultsJoined(lines, calls.length) : lines;
  });
  await expectSameSummary(rows, 1500);
});

test('skimming recorded rows equals parsing them, as written and in any key order or escaping', async () => {
  for (const path of RECORDED) expect(readTranscript(path)).toEqual(readTranscript(path, parseRecord));
  await expectSameSummary(fc.constantFrom(...(await Promise.all(RECORDED.map(linesIn)))), 30);
});

test('the recorded layouts take the fast path', () => {
  const parsedWhole = [];
  for (const path of RECORDED) {
    for (const line of linesOf(path)) {
      const row = skimRow(line);
      if (row.sessionId) parsedWhole.push(row.message?.content[0].type ?? row.type);
    }
  }
  expect(new Set(parsedWhole)).toEqual(new Set(['user', 'text', 'tool_result', 'system', 'cost-state']));
  // Two missing files, a refusal, and two answers of a subagent.
  expect(parsedWhole.filter((type) => type === 'tool_result')).toHaveLength(5);
  // The text of a skill, twice.
  expect(parsedWhole.filter((type) => type === 'text')).toHaveLength(2);
});

test('a call with megabytes of escapes is read', async () => {
  const input = { file_path: 'a.md', content: '"\\\n'.repeat(1_000_000) };
  const transcript = started().respond({
    inputTokens: 1,
    outputTokens: 1,
    calls: [{ name: 'Write', input, output: input.content }],
  });
  const { steps } = readTranscript(await transcript.saveIn(await scratchFolder()));
  expect(steps[1]).toMatchObject({ outcome: 'ok', editsOnlyDocs: true });
});
