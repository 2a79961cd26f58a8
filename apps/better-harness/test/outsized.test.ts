import { truncate, writeFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { CopilotTranscript } from '@dsh-tack/testkit';
import { projectWith, run } from './assets/project.ts';
import { sampleReview } from './report/sample.ts';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=128' };

const endless = (start) => (path) => writeFile(path, start).then(() => truncate(path, 2 ** 28));
const entries = (count) => `[${'{},'.repeat(count)}]`;
const findingsFile = (count, finding, summary = {}) =>
  JSON.stringify({ summary, findings: Array(count).fill({ title: 'A', severity: 'Low', ...finding }) });
const review = sampleReview();
const reviewFile = (changes) => JSON.stringify({ ...review, ...changes });
const LONGEST_TEXT = '<'.repeat(100_000);
const RENDER = ['harness', 'render', '--findings', 'saved.json'];

test('in a small heap, a review gets past outsized transcripts and instructions, and names them', async () => {
  const project = await projectWith(({ workspace }) => {
    const start = `${new CopilotTranscript(workspace).lines[0]}\n`;
    return {
      '~/.copilot/session-state/endless/events.jsonl': endless(start),
      '~/.copilot/session-state/deep/events.jsonl': `${start}${'['.repeat(5e6)}${']'.repeat(5e6)}\n`,
      'AGENTS.md': endless('# Rules'),
      'CLAUDE.md': `\`\`\`\n${'a\n'.repeat(250_000)}`,
    };
  });
  const { stdout, exitCode } = await run(project, ['--json'], SMALL_HEAP);
  expect(exitCode).toBe(0);
  const { sessions, inventory } = JSON.parse(stdout);
  expect(sessions.coverage.gaps.map(({ code }) => code)).toEqual(
    expect.arrayContaining(['oversized-line', 'unreadable-line']),
  );
  expect(inventory.issues).toContainEqual(
    expect.objectContaining({ path: 'AGENTS.md', subject: 'too-large' }),
  );
});

test.each([
  ['is over 16 MiB', endless('{')],
  ['has too many values', entries(5e6)],
  ['<=2000 items', `{"summary":{},"findings":${entries(400_000)}}`],
  ['nested too deeply', `{"summary":{},"findings":[],"more":${'['.repeat(3000)}${']'.repeat(3000)}}`],
  ['expectedOutput: Too big', findingsFile(1, { expectedOutput: Array(49).fill(LONGEST_TEXT) })],
  ['is nested too deeply. Check', '['.repeat(100_000)],
  [
    'dimensions: Too big',
    reviewFile({
      dimensions: Array(20_000).fill(review.dimensions[0]),
      rules: Array(10_000).fill(review.rules[0]),
    }),
  ],
  ['assets.0.kind', reviewFile({ inventory: { assets: [{ ...review.inventory.assets[0], kind: 'own' }] } })],
  [
    'split it',
    reviewFile({
      project: {
        ...review.project,
        checks: Array(10_000).fill(review.project.checks[0]),
        ci: Array(10).fill({ path: LONGEST_TEXT, runs: ['test'] }),
      },
    }),
  ],
  ['over 5,000,000 characters', findingsFile(160, { reason: LONGEST_TEXT })],
  [
    'would make a report of over',
    findingsFile(2000, { dimensionRefs: ['own'] }, { dimensions: [{ id: 'own', label: LONGEST_TEXT }] }),
  ],
  [
    'Shorten it',
    `{"summary":{},"findings":[],"more":${'['.repeat(50)}${'0,'.repeat(900_000)}${']'.repeat(50)}}`,
  ],
])('in a small heap, an outsized findings file is refused: %s', async (advice, content) => {
  const project = await projectWith({ 'saved.json': content });
  expect(await run(project, RENDER, SMALL_HEAP)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(advice),
  });
});

test('in a small heap, the longest findings file renders, though each character needs escaping', async () => {
  const project = await projectWith({ 'saved.json': findingsFile(49, { reason: LONGEST_TEXT }) });
  expect(await run(project, RENDER, SMALL_HEAP)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('report.html'),
  });
});
