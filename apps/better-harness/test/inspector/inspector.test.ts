import { readFile, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { linkCommits } from '../../src/inspector/links.ts';
import { EDIT, sampleProject, shell } from '../report/sample.ts';

const MINUTE = 60_000;

test.each([
  ['a call just before a commit', { commitCalls: [99 * MINUTE] }, [[], ['committed']]],
  ['a call in the second of a commit', { commitCalls: [100 * MINUTE + 400] }, [[], ['committed']]],
  ['a call noted as it ended', { commitCalls: [100 * MINUTE + 2000] }, [[], ['committed']]],
  ['a call long before any commit', { commitCalls: [50 * MINUTE] }, [[], []]],
  ['an edit, to the next commit alone', { edits: [10 * MINUTE] }, [[], ['edited']]],
  ['edits on both sides of a commit', { edits: [90 * MINUTE, 110 * MINUTE] }, [['edited'], ['edited']]],
  ['an edit and a call, once', { edits: [98 * MINUTE], commitCalls: [99 * MINUTE] }, [[], ['committed']]],
  ['an edit after the last commit, or days before', { edits: [201 * MINUTE, -3000 * MINUTE] }, [[], []]],
])('links: %s', (_name, times, expected) => {
  const commits = [{ at: 200 * MINUTE }, { at: 100 * MINUTE }];
  const linked = linkCommits(commits, [{ platform: 'codex', id: 'a', edits: [], commitCalls: [], ...times }]);
  expect(linked.map(({ links }) => links.map(({ basis }) => basis))).toEqual(expected);
});

test('the page links sessions to commits, with no prompt, command or message', async () => {
  const { home, run, commit, session } = await sampleProject();
  await commit('2027-01-01T00:00:00Z');
  const editor = await session([EDIT], '2027-01-02T08:00:00Z');
  const committer = await session([shell('git commit -m CANARY-message')], '2027-01-02T09:00:00Z');
  await session([shell('git commit', 1)], '2027-01-02T09:00:00Z');
  const sha = await commit('2027-01-02T09:00:30Z');

  const opened = join(home, 'opened');
  for (const opener of ['xdg-open', 'open']) {
    await writeFile(join(home, opener), `#!/bin/sh\nprintf %s "$1" > "${opened}"\n`, { mode: 0o755 });
  }
  const env = { PATH: home + delimiter + process.env.PATH };
  const { stdout } = await run(['inspector', '--json', '--commits', '1', '--open'], env);
  const { commits, page } = JSON.parse(stdout);
  const html = await readFile(page, 'utf8');

  expect(
    commits.map(({ links }) => Object.fromEntries(links.map((link) => [link.session, link.basis]))),
  ).toEqual([{ [editor]: 'edited', [committer]: 'committed' }, {}]);
  expect(html).toMatch(new RegExp(`The latest 1 of 2[\\s\\S]*${sha.slice(0, 8)}.*${committer}`));
  expect(stdout + html).not.toContain('CANARY');
  await eventually(async () => expect(await readFile(opened, 'utf8')).toBe(page));
});
