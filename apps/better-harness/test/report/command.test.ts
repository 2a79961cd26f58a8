import { chmod, lstat, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ClaudeTranscript } from '@dsh-tack/testkit';
import { EDIT, sampleProject, shell } from './sample.ts';

test('the plain command reviews every host in use, and changes neither git nor the next review', async () => {
  const { home, workspace, run, git, commit, session } = await sampleProject();
  await commit('2027-01-01T00:00:00Z');
  await session([EDIT, shell('npm test -- CANARY-command', 1)]);
  await new ClaudeTranscript(workspace)
    .prompt('CANARY-prompt')
    .respond({ inputTokens: 1, outputTokens: 1 })
    .saveIn(join(home, '.claude'));
  const review = async () => ({ ...JSON.parse((await run(['--json'])).stdout), generatedAt: null });
  const before = await review();

  const { stdout, stderr, exitCode } = await run([]);
  const html = await readFile(/^Report: (.+)$/m.exec(stdout)[1], 'utf8');
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 });
  expect(stdout).toContain('GitHub Copilot CLI, Claude Code\nSessions 2');
  expect(stdout).toContain(before.findings[0].words.en.title);
  expect(html).toContain('How to verify');
  expect(stdout + html).not.toContain('CANARY');
  expect(html).not.toContain(workspace);
  expect((await git('status', '--porcelain', '--ignored')).stdout).toBe('');
  expect(await review()).toEqual(before);
});

test('--fail-on exits with 1 from that severity up, and still writes the report', async () => {
  const { home, run, session } = await sampleProject();
  await session([EDIT]);
  const out = join(home, 'new/review.json');
  const low = await run(['--fail-on', 'low', '--out', out]);
  const severities = JSON.parse(await readFile(out, 'utf8')).findings.map(({ severity }) => severity);
  expect(low).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('--fail-on Low') });
  expect(severities).not.toContain('High');
  expect((await run(['--fail-on', 'HIGH'])).exitCode).toBe(0);
});

test('B6: --no-sessions says that the sessions were skipped', async () => {
  const { run, session } = await sampleProject();
  await session([EDIT]);
  const { stdout } = await run(['--no-sessions', '--format', 'markdown', '--language', 'zh']);
  expect(stdout).toContain('已按要求跳过');
  expect(stdout).not.toContain('1,234');
});

test('with no sessions the terminal says where it looked, and the report names no folder', async () => {
  const { home, run } = await sampleProject();
  const { stdout } = await run(['--platform', 'copilot', '--out', home]);
  expect(stdout).toContain(`Looked in ${join(home, '.copilot/session-state')}, which does not exist`);
  expect(await readFile(join(home, 'report.html'), 'utf8')).not.toContain(home);
});

test('--facts reviews what export wrote, with a cost from --pricing-table', async () => {
  const { home, run, session } = await sampleProject();
  await session([EDIT]);
  const [facts, prices] = [join(home, 'facts.ndjson'), join(home, 'prices.json')];
  await writeFile(facts, (await run(['export'])).stdout);
  await writeFile(
    prices,
    JSON.stringify({ models: { 'gpt-5.4': { inputPerMillion: 1000, outputPerMillion: 1000 } } }),
  );
  const { stdout } = await run(['--facts', facts, '--pricing-table', prices]);
  expect(stdout).toContain('Input tokens 1,234 · Output tokens 56 · Cost $1.29');
});

test('a mistake exits with 2 and says what to do', async () => {
  const { run } = await sampleProject();
  for (const [args, advice] of [
    [['inspecter'], 'Did you mean inspector?'],
    [['--no-session'], 'Did you mean --no-sessions?'],
    [['--platform', 'copilot', 'inspector'], 'Flags go after the command'],
    [['--fail-on', 'critical'], 'Use one of: High, Medium, Low.'],
    [['--facts', 'a.ndjson', '--workspace', '.'], 'cannot be used with'],
    [['--out', 'package.json/report.html'], 'Choose a place that you can write to.'],
  ]) {
    expect(await run(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(advice) });
  }
});

test('a file that does not fit leaves the earlier one whole, and a link to it stays a link', async () => {
  const { workspace, runInShell, session } = await sampleProject();
  await session([EDIT, EDIT, EDIT]);
  await writeFile(join(workspace, 'kept'), 'Earlier');
  await symlink('kept', join(workspace, 'link'));
  const names = await readdir(workspace);

  const refusals = await Promise.all([
    runInShell('ulimit -f 1;', '--out link'),
    runInShell('ulimit -f 1;', 'export --out link'),
    runInShell('ulimit -f 0;', 'export > ~/printed'),
  ]);
  for (const { exitCode, stderr } of refusals) {
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/^error: Could not write .* Free some disk space.*$/),
    ]);
  }
  expect([await readFile(join(workspace, 'kept'), 'utf8'), await readdir(workspace)]).toEqual([
    'Earlier',
    names,
  ]);

  await chmod(join(workspace, 'kept'), 0o664);
  await runInShell('umask 077;', 'export --out link');
  expect((await lstat(join(workspace, 'link'))).isSymbolicLink()).toBe(true);
  expect((await lstat(join(workspace, 'kept'))).mode & 0o777).toBe(0o664);
  expect(await readFile(join(workspace, 'kept'), 'utf8')).toContain('"fact":"session"');
});

test('the reader of a named pipe gets the whole export', async () => {
  const { runInShell, session } = await sampleProject();
  for (let left = 3; left > 0; left -= 1) await session([EDIT]);
  const { stdout } = await runInShell('mkfifo pipe; cat pipe &', 'export --out pipe');
  expect(stdout.match(/"fact":"session"/g)).toHaveLength(3);
});
