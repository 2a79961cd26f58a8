import { expect, test } from '@jest/globals';
import { explain } from '../../src/api/explain.ts';

const date = 'Fri, 01 Jan 2027 12:00:00 GMT';
const SPENT = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Date.parse(date) / 1000 + 1800) };
const token = { kind: 'classic', ref: 'GITHUB_TOKEN', source: 'project-env' };
const explained = (status, headers, body) =>
  explain({ status, headers: new Headers({ date, ...headers }), body }, token);

test.each([
  [
    403,
    SPENT,
    'API rate limit exceeded',
    1_800_000,
    'used up. Do not try again before 2027-01-01T12:30:00Z (in 30 min)',
  ],
  [429, SPENT, 'Too many requests', 1_800_000, 'used up'],
  [403, { 'retry-after': '20' }, 'Slow down', 20_000, 'secondary rate limit'],
  [403, {}, 'You have exceeded a secondary rate limit', 60_000, '(in 60 s)'],
  [403, SPENT, 'Must have admin rights', undefined, 'Must have admin rights.'],
  [401, {}, 'Bad credentials', undefined, "replace GITHUB_TOKEN in the .env file of DSH's launch folder"],
  [403, { 'x-github-sso': 'required; url=https://example.com' }, 'Protected', undefined, 'single sign-on'],
  [
    403,
    { 'x-accepted-github-permissions': 'issues=write; pull_requests=write' },
    'No',
    undefined,
    'issues=write or pull_requests=write',
  ],
  [
    403,
    { 'x-accepted-oauth-scopes': 'repo', 'x-oauth-scopes': 'gist' },
    'No',
    undefined,
    'needs the scope repo',
  ],
  [503, {}, 'Unavailable', undefined, 'Try again in a moment'],
])('%i with %j and "%s" is explained', (status, headers, message, waitMs, words) => {
  expect(explained(status, headers, { message })).toMatchObject({
    status,
    waitMs,
    message: expect.stringContaining(words),
  });
});

test.each([
  ['fine-grained', {}, 'Add the repository to it'],
  ['app-installation', {}, 'Install its app'],
  ['classic', { 'x-oauth-scopes': 'public_repo, repo:status' }, 'Give it the scope repo'],
  ['classic', { 'x-oauth-scopes': '' }, 'Give it the scope repo'],
  ['classic', { 'x-oauth-scopes': 'gist, repo' }, "Ask the repository's owner"],
  ['other', {}, "Ask the repository's owner"],
])('a 404 to a %s token with %j says how to gain access', (kind, headers, step) => {
  const reply = { status: 404, headers: new Headers(headers), body: { message: 'Not Found' } };
  expect(explain(reply, { ...token, kind }).message).toContain(step);
});

test('errors of every documented shape are passed on', () => {
  const errors = [
    'Plain words',
    { code: 'custom', message: 'Own words' },
    { field: 'title', code: 'missing_field', value: null },
  ];
  expect(explained(422, {}, { message: 'Validation Failed', errors }).message).toBe(
    'Validation Failed: Plain words; Own words; title missing_field. Correct the arguments.',
  );
});

test('a reply that is not from the API points at the address', () => {
  expect(explained(404, {}, undefined).message).toContain('Check apiBaseUrl');
});

test('a token that a server repeats is not passed on', () => {
  expect(explained(400, {}, { message: `Bad ghp_${'a'.repeat(36)}` }).message).toBe('Bad [redacted].');
});
