import { expect, test } from '@jest/globals';
import { TOOL_SETTINGS } from '../src/settings.ts';

const address = (apiBaseUrl) => TOOL_SETTINGS.schema.safeParse({ apiBaseUrl }).data?.apiBaseUrl;

test.each([
  [undefined, 'https://api.github.com'],
  [' github.com ', 'https://github.com'],
  ['git.example:8443/api/v3/', 'https://git.example:8443/api/v3'],
])('the base URL %j is %s', (typed, meant) => {
  expect(address(typed)).toBe(meant);
});

test.each([
  '',
  'github',
  'http://git.example',
  'git@github.com:acme/site.git',
  'https://me:secret@git.example',
])('the base URL %j is refused', (typed) => {
  expect(address(typed)).toBeUndefined();
});
