import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { DIMENSIONS } from '../../src/findings/finding.ts';
import { render } from '../../src/report/render/render.ts';
import { sampleProject, sampleReview } from './sample.ts';

const finding = {
  id: 'no-rollback',
  title: 'Nothing says how to undo a <release>',
  severity: 'Medium',
  reason: 'No runbook exists.',
  dimensionRefs: ['reliable-delivery'],
  aiFixPrompt: 'Write one.\n\n## Check\n\n- Follow it',
  expectedArtifact: 'Runbook',
  expectedOutput: ['A runbook'],
};
const summary = {
  projectName: 'shop',
  locale: 'zh-CN',
  overview: 'Mostly sound.',
  dimensions: DIMENSIONS.map((id) => ({ id, label: id, score: 72, summary: 'Fine.' })),
};
const written = { summary, findings: [finding] };

async function renderFile(content, request = {}) {
  const out = await scratchFolder();
  const findings = join(out, 'input.json');
  await writeFile(
    findings,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  const result = await render({ findings, out, validate: true, ...request });
  return { ...result, read: (name) => readFile(join(result.runDir, name), 'utf8') };
}

test("a written findings.json renders into the host's folder, which git ignores", async () => {
  const { home, workspace, run, git } = await sampleProject();
  const findings = join(home, 'findings.json');
  await writeFile(findings, JSON.stringify(written));
  const flags = ['--findings', findings, '--mode', 'html', '--platform', 'copilot', '--target', workspace];
  const result = JSON.parse((await run(['harness', 'render', ...flags, '--validate', '--json'])).stdout);

  expect(result).toMatchObject({ kind: 'harness-report-render', status: 'pass', language: 'zh-CN' });
  expect(result.runDir).toMatch(/\.copilot.better-harness.\d{4}-\d\d-\d\d.\d{6}-shop$/);
  expect(result.artifacts.map(({ name }) => name)).toEqual(['findings.json', 'report.md', 'report.html']);
  expect(await readFile(result.artifacts[2].path, 'utf8')).toMatch(
    /72 \/ 100[\s\S]*undo a &#60;release&#62;/,
  );
  expect((await git('status', '--porcelain')).stdout).toBe('?? package.json');

  await writeFile(findings, JSON.stringify({ ...written, summary: {} }));
  expect((await run(['harness', 'render', ...flags, '--validate'])).exitCode).toBe(1);
});

test('a saved review keeps its charts, and the findings.json made of it keeps its counts', async () => {
  const first = await renderFile(sampleReview());
  expect(await first.read('report.html')).toContain('Over time');
  const second = await renderFile(await first.read('findings.json'), { mode: 'markdown' });
  expect(second.artifacts.map(({ name }) => name)).toEqual(['findings.json', 'report.md']);
  expect(await second.read('report.md')).toMatch(/3 of 8 turns[\s\S]*`shop:4`/);
});

test('Qoder is the only Canvas host, and its component holds no text of the findings', async () => {
  const { mode, read } = await renderFile(written, { platform: 'qoder' });
  expect(mode).toBe('qoder-canvas');
  expect(JSON.parse(await read('canvas.json')).report.findings[0].title).toBe(finding.title);
  expect(await read('report.canvas.tsx')).not.toContain('release');
  await expect(renderFile(written, { platform: 'copilot', mode })).rejects.toThrow(
    'Qoder is the only Canvas host',
  );
});

test('--validate lists every flaw and writes nothing, and without it the same file renders', async () => {
  const flawed = {
    summary: {
      ...summary,
      dimensions: [{ id: 'task-understanding', score: '101' }, ...summary.dimensions.slice(2)],
    },
    findings: [finding, { ...finding, reason: ' ', dimensionRefs: ['speed'] }],
  };
  const { status, validation, runDir } = await renderFile(flawed);
  expect([status, existsSync(runDir)]).toEqual(['fail', false]);
  expect(validation.errors).toEqual([
    'summary.dimensions must have controlled-execution once',
    'summary.dimensions[0].score must be from 0 to 100',
    'findings[1].reason is empty',
    'findings[1].id is used twice',
    expect.stringContaining('findings[1].dimensionRefs must be one of'),
  ]);
  expect((await renderFile(flawed, { validate: false })).artifacts).toHaveLength(3);
});

test('an input inside the run folder is left as it is', async () => {
  const runDir = await scratchFolder();
  const [findings, review] = [join(runDir, 'findings.json'), JSON.stringify(sampleReview())];
  await writeFile(findings, review);
  await render({ findings, runDir });
  expect(await readFile(findings, 'utf8')).toBe(review);
  expect(existsSync(join(runDir, 'report.html'))).toBe(true);
});

test('a file that PowerShell saved renders like a clean one', async () => {
  const saved = Buffer.from(`\uFEFF${JSON.stringify(written, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
  const [clean, other] = [await renderFile(written), await renderFile(saved)];
  expect(await other.read('report.html')).toBe(await clean.read('report.html'));
});

test("a model's answer renders with its code fence, and with evidence spelled loosely", async () => {
  const evidence = [
    { platform: ' Copilot', session: 's1', line: '7' },
    'see above',
    { path: 'a.js', line: '4' },
    { path: 'b.js', line: '10-12' },
  ];
  const json = JSON.stringify({ summary, findings: [{ ...finding, evidence }] });
  const { read } = await renderFile(`\`\`\`json\n${json}\n\`\`\`\n`, { language: 'en' });
  expect(await read('report.md')).toContain('- GitHub Copilot CLI `s1` line 7\n- `a.js:4`\n- `b.js`\n');
});

test.each([
  ['{\n"summary": CANARY', {}, 'is not JSON, from line 2 on'],
  ['\n', {}, 'is empty'],
  ['{}', {}, 'Give a findings.json with "summary" and "findings"'],
  [{ summary, findings: [{ ...finding, severity: 'CANARY' }] }, {}, 'findings.0.severity'],
  [{ ...sampleReview(), findings: [{}] }, {}, 'findings.0.severity'],
  [{ ...sampleReview(), schemaVersion: 2 }, {}, 'schemaVersion'],
  [written, { findings: 'absent.json' }, 'ENOENT'],
  [written, { runDir: '../beside' }, 'must stay below --out'],
])('bad input %#: the error says what to change, and quotes nothing', async (content, request, advice) => {
  const attempt = renderFile(content, request);
  await expect(attempt).rejects.toMatchObject({
    name: 'ScopeError',
    message: expect.stringContaining(advice),
  });
  await expect(attempt).rejects.not.toThrow('CANARY');
});
