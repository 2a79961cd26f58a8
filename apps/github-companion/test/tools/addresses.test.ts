import { expect, test } from '@jest/globals';
import { siteOf } from '../../src/api/site.ts';
import { expandAddress } from '../../src/tools/addresses.ts';

const SITE = { owner: 'acme', repo: 'site' };
const WEB = 'https://github.com/acme/site';
const expand = (given, keys = '', api = 'https://api.github.com') =>
  expandAddress(given, new Set(['owner', 'repo', ...keys.split(' ')]), siteOf(api));

test.each([
  ['acme/site', '', {}],
  [' <https://www.github.com/acme/site.git/> ', '', {}],
  ['git@github.com:acme/site.git', '', {}],
  ['github.com/acme/site?tab=readme#install', '', {}],
  ['acme/site#12', 'issue_number', { issue_number: '12' }],
  [`${WEB}/issues/12#issuecomment-3`, 'issue_number', { issue_number: '12' }],
  [`${WEB}/pull/12/files`, 'pull_number', { pull_number: '12' }],
  [`${WEB}/discussions/12`, 'issue_number', {}],
  ['https://api.github.com/repos/acme/site/pulls/12', 'pull_number', { pull_number: '12' }],
  [`${WEB}/actions/runs/5/job/6`, 'run_id job_id', { run_id: '5', job_id: '6' }],
  [`${WEB}/compare/v1...feat/x`, 'base ref', { base: 'v1', ref: 'feat/x' }],
  [`${WEB}/pull/12/commits/abc1234`, 'ref pull_number', { ref: 'abc1234' }],
  [`${WEB}/pull/12/commits/abc1234`, 'pull_number', { pull_number: '12' }],
  [`${WEB}/pull/12.diff`, 'pull_number', { pull_number: '12' }],
  [`${WEB}/commit/abc1234.patch?ref=blog`, 'ref', { ref: 'abc1234' }],
  [`${WEB}/commits/dev/a/b.ts`, 'ref path', { ref: 'dev', path: 'a/b.ts' }],
  [`${WEB}/blob/dev/100%.md`, 'ref path', { ref: 'dev', path: '100%.md' }],
  [`${WEB}/actions/workflows/ci.yml`, 'workflow', { workflow: 'ci.yml' }],
  [`${WEB}/releases/download/v1/a.zip`, 'tag', { tag: 'v1' }],
  [`${WEB}/security/code-scanning/3`, 'kind number', { kind: 'code', number: '3' }],
  [
    'https://raw.githubusercontent.com/acme/site/refs/heads/dev/a.ts',
    'ref path',
    { ref: 'dev', path: 'a.ts' },
  ],
  ['https://api.github.com/repos/acme/site/contents/a.ts?ref=a/b', 'ref path', { ref: 'a/b', path: 'a.ts' }],
  [`${WEB}/tree/feat/x`, 'branch', { branch: 'feat/x' }],
  [
    `${WEB}/blob/dev/a%20b/c.ts#L3-L9`,
    'ref path start_line end_line',
    { ref: 'dev', path: 'a b/c.ts', start_line: '3', end_line: '9' },
  ],
])('%s', (address, keys, parts) => {
  for (const carrier of ['repo', 'owner', 'url'])
    expect(expand({ [carrier]: address }, keys)).toEqual({ ...SITE, ...parts });
});

test('an address may repeat an argument, and may not contradict one or name another server', () => {
  expect(expand({ owner: 'ACME', repo: WEB })).toEqual({ owner: 'ACME', repo: 'site' });
  expect(() => expand({ owner: 'other', repo: WEB })).toThrow('Give one of the two');
  expect(() => expand({ repo: `${WEB}/issues/1`, issue_number: 2 }, 'issue_number')).toThrow(
    'Give one of the two',
  );
  expect(() => expand({ repo: 'https://github.com/acme' })).toThrow('names no repository');
  expect(() => expand({ repo: 'https://gitlab.com/acme/site' })).toThrow('these tools reach github.com');
  expect(() => expand({ repo: WEB }, '', 'https://git.example')).toThrow('these tools reach git.example');
  expect(expand({ repo: 'https://git.example/api/v3/repos/acme/site' }, '', 'https://git.example')).toEqual(
    SITE,
  );
});

test('a URL may stand in any argument that it fills, beside the name of its repository', () => {
  const repo = 'acme/site';
  expect(expand({ repo, issue_number: `${WEB}/issues/3` }, 'issue_number')).toEqual({
    ...SITE,
    issue_number: '3',
  });
  expect(expand({ repo, path: `${WEB}/blob/dev/a` }, 'ref path')).toEqual({ ...SITE, ref: 'dev', path: 'a' });
  expect(expand({ repo, ref: 'a/b', path: 'c/d' }, 'ref path')).toEqual({ ...SITE, ref: 'a/b', path: 'c/d' });
  expect(() => expand({ repo: 'acme/vault', ref: `${WEB}/tree/dev` }, 'ref')).toThrow('Give one of the two');
});

test('the address of a pull request or a run never stands for the default branch', () => {
  for (const place of ['pull/4', 'runs/5', 'actions/runs/5'])
    expect(() => expand({ repo: `${WEB}/${place}` }, 'ref')).toThrow('Give ref');
  expect(expand({ repo: `${WEB}/pull/4`, ref: 'fix' }, 'ref')).toEqual({ ...SITE, ref: 'fix' });
});

test('a branch with slashes beside an address does not end up in the path', () => {
  const pathOf = (place, branch) => expand({ repo: `${WEB}/${place}`, branch }, 'branch path').path;
  expect(pathOf('blob/fix/cart/README.md', 'fix/cart')).toBe('README.md');
  expect(pathOf('tree/fix/cart', 'fix/cart')).toBeUndefined();
  expect(pathOf('blob/main/docs/a.md', 'fix/cart')).toBe('docs/a.md');
});
