import { expect, test } from '@jest/globals';
import { Allowlist } from '../../src/api/allowlist.ts';
import { withKind } from '../../src/search/issue-kind.ts';
import { narrowed } from '../../src/search/narrow.ts';
import { isAdvanced } from '../../src/search/query.ts';

const ALLOWED = new Allowlist(['acme/site', 'acme/docs', 'tools/*']);
const ALL = 'repo:acme/site repo:acme/docs user:tools';

test.each([
  ['crash', `${ALL} crash`],
  ['crash REPO:Acme/Site', 'repo:acme/site crash'],
  ['repo:"tools/cli" crash', 'repo:tools/cli crash'],
  ['org:acme crash', 'repo:acme/site repo:acme/docs crash'],
  ['user:tools', 'user:tools'],
  ['repo:acme/site OR repo:acme/docs crash', 'repo:acme/site repo:acme/docs crash'],
  ['crash -repo:acme/docs', `${ALL} crash -repo:acme/docs`],
  ['crash NOT repo:acme/docs', `${ALL} crash -repo:acme/docs`],
  ['"repo:acme/vault" user::find', `${ALL} "repo:acme/vault" user::find`],
  ['"NOT user:x"', `${ALL} "NOT user:x"`],
  ['@Override', `${ALL} "@Override"`],
])('with an allowlist, %s is sent as %s', (query, sent) => {
  expect(narrowed(query, ALLOWED, 'standard')).toBe(sent);
});

test('in the advanced syntax the scopes enclose every alternative', () => {
  expect(narrowed('label:a OR label:b', ALLOWED, 'advanced')).toBe(
    '(repo:acme/site OR repo:acme/docs OR user:tools) (label:a OR label:b)',
  );
  expect(narrowed('label:a OR label:b repo:acme/site', ALLOWED, 'advanced')).toBe(
    'repo:acme/site (label:a OR label:b repo:acme/site)',
  );
});

test.each([
  ['x repo:acme/vault', 'acme/vault is not in the allowedRepositories'],
  ['(org:other)', 'other is not in the allowedRepositories'],
  ['repo:acme/site,acme/vault', 'cannot be checked'],
  ['user:@me', 'cannot be checked'],
  ['a) OR (b', 'must be paired'],
  ['"a repo:acme/vault', 'must be paired'],
  ['"a\\" " repo:acme/vault "\\""', 'must be paired'],
])('with an allowlist, %s is refused, and without one it is left alone', (query, message) => {
  expect(() => narrowed(query, ALLOWED, 'advanced')).toThrow(message);
  expect(narrowed(query, new Allowlist([]), 'advanced')).toBe(query);
});

test('an allowlist too long for an address asks for a scope', () => {
  const long = new Allowlist(Array.from({ length: 500 }, (_, index) => `acme/project-${index}`));
  expect(() => narrowed('x', long, 'standard')).toThrow('Add repo:owner/name');
  expect(narrowed('x repo:acme/project-7', long, 'standard')).toBe('repo:acme/project-7 x');
});

test.each([
  ['crash', 'is:issue crash'],
  ['crash is:PR', 'crash is:pull-request'],
  ['type:issue crash', 'is:issue crash'],
  ['-is:issue crash', 'is:pull-request crash'],
  ['review-requested:@me', 'is:pull-request review-requested:@me'],
  ['is:merged', 'is:pull-request is:merged'],
  ['"what is:pr means"', 'is:issue "what is:pr means"'],
  ['label:a OR label:b', 'is:issue (label:a OR label:b)'],
])('the issue query %s becomes %s', (query, sent) => {
  expect(withKind(query).query).toBe(sent);
});

test('the advanced syntax is used only where the standard one cannot say it', () => {
  expect(['crash OR hang repo:a/b', 'main() fails', '"a OR label:b"'].filter(isAdvanced)).toEqual([]);
  expect(['label:a OR label:b', 'x (a b OR c)'].every(isAdvanced)).toBe(true);
});
