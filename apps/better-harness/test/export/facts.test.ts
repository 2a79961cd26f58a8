import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { exportFacts, linesOf } from '../../src/export/export-facts.ts';
import { reviewOfFacts } from '../../src/export/review-facts.ts';
import { runReview } from '../../src/review/run-review.ts';
import { resolveScope } from '../../src/scope/scope.ts';
import { edit, folderWith, prompt, run, session } from '../findings/sessions.ts';
import { DATA, SHOP } from '../homes.ts';

const ALWAYS = { since: null, until: null };
const HOMES = [
  'copilot/home',
  'copilot/home-1.0.40',
  'copilot/home-1.0.75',
  'claude/home',
  'codex/home',
  'qwen/home',
  'dsh/home',
];

const reviewOf = async (text, window = ALWAYS) =>
  reviewOfFacts([join(await folderWith({ 'team.ndjson': text }), 'team.ndjson')], window);
const figuresOf = ({ sessions: { totals, tokenEvidence, byDay, cost }, findings }) => ({
  totals,
  tokenEvidence,
  byDay,
  cost,
  findings: findings.map(({ id, count, denominator }) => ({ id, count, denominator })),
});

async function exported(scope) {
  let text = '';
  await exportFacts(scope, (lines) => (text += lines));
  return text;
}

describe.each(HOMES)('%s', (home) => {
  const [platform] = home.split('/');
  const scope = resolveScope(
    { cwd: SHOP, platform, homes: { [platform]: join(DATA, home) }, cache: false },
    {},
  );
  const direct = async (window) => {
    const review = await runReview({ ...scope, window }, { sessions: true, includeUserHome: false });
    return figuresOf({ ...review, findings: review.findings.filter(({ id }) => !id.includes(':lint:')) });
  };

  test('facts are flat, hold no content, and give the review that the transcripts give', async () => {
    const text = await exported(scope);
    const rows = text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(new Set(rows.map((row) => Object.keys(row).join())).size).toBe(1);
    expect(
      rows.flatMap(Object.values).filter((value) => typeof value === 'object' && value !== null),
    ).toEqual([]);
    expect(text).not.toMatch(/\/home|shop|canary/i);
    expect(figuresOf(await reviewOf(text))).toEqual(await direct(ALWAYS));
  });

  test('overlapping exports count once, in either order, and can be cut again', async () => {
    const whole = await exported(scope);
    const moments = whole
      .match(/(?<="occurred_at":")[^"]+/g)
      .map(Date.parse)
      .sort();
    const early = { since: null, until: moments[moments.length >> 1] };
    const part = await exported({ ...scope, window: early });
    for (const text of [part + whole + whole, whole + part]) {
      expect(figuresOf(await reviewOf(text))).toEqual(await direct(ALWAYS));
    }
    expect((await reviewOf(whole, early)).sessions.totals).toEqual((await direct(early)).totals);
  });
});

const STEPS = [prompt, edit(), run('npm test', 1)];
const FACTS = linesOf(session(STEPS));

test("a call's ending replaces the copy that was exported while it ran, and machines add up", async () => {
  const running = linesOf(session([prompt, edit(), { ...STEPS[2], outcome: 'unknown' }]));
  const { sessions } = await reviewOf(running + FACTS + running + linesOf(session(STEPS, { id: 'two' })));
  expect(sessions.totals).toMatchObject({ sessions: 2, toolCalls: 4, failedToolCalls: 2 });
});

test('a cost that was recorded after the first export is kept', async () => {
  const tokens = { inputTokens: 1, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 1 };
  const factsWith = (more) =>
    linesOf(session([], { requests: [{ at: 1, source: 'usage', model: 'm', tokens, ...more }] }));
  const { sessions } = await reviewOf(factsWith({}) + factsWith({ dollars: 0.5 }));
  expect(sessions.cost).toMatchObject({ kind: 'observed', value: 0.5 });
});

test('an export loads as shells and editors save it', async () => {
  const saved = `\uFEFF${FACTS.replaceAll('\n', '\r\n')}\r\n`;
  const plain = (await reviewOf(FACTS)).sessions;
  for (const text of [saved + saved, Buffer.from(saved, 'utf16le'), FACTS.trimEnd()]) {
    expect((await reviewOf(text)).sessions).toEqual(plain);
  }
});

test('a damaged or newer line costs itself alone, and free text does not get in', async () => {
  const edited = FACTS.replace('"Bash"', '"PRIVATE words"').replace('"npm test"', '"PRIVATE"');
  const review = await reviewOf(`{"PRIVATE${'x'.repeat(200_000)}\n${edited}{"format_version":2}\n`);
  expect(review.sessions.totals.toolCalls).toBe(2);
  expect(review.sessions.coverage.gaps).toMatchObject([
    { code: 'unreadable-line', count: 1 },
    { code: 'unsupported-version', count: 1 },
  ]);
  expect(JSON.stringify(review)).not.toContain('PRIVATE');
});

test('a file that is no export, or is missing, is an error', async () => {
  await expect(reviewOf('{"type":"user"}\n')).rejects.toThrow(/holds no facts/);
  await expect(reviewOfFacts([join(DATA, 'gone')], ALWAYS)).rejects.toThrow(/Could not read the export/);
});
