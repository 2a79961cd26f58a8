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
