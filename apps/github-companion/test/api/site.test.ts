import { expect, test } from '@jest/globals';
import { siteOf } from '../../src/api/site.ts';

test.each([
  ['https://api.github.com', 'github.com', 'https://api.github.com'],
  ['https://www.GitHub.com/acme', 'github.com', 'https://api.github.com'],
  ['https://api.acme.ghe.com', 'acme.ghe.com', 'https://api.acme.ghe.com'],
  ['https://acme.ghe.com/api/v3', 'acme.ghe.com', 'https://api.acme.ghe.com'],
  ['https://git.example:8443', 'git.example:8443', 'https://git.example:8443/api/v3'],
  ['https://git.example/api/v3', 'git.example', 'https://git.example/api/v3'],
  ['https://api.git.example', 'git.example', 'https://api.git.example'],
  ['https://github.com.example', 'github.com.example', 'https://github.com.example/api/v3'],
  ['http://127.0.0.1:4000', '127.0.0.1:4000', 'http://127.0.0.1:4000'],
])('%s is %s, with its API at %s', (apiBaseUrl, name, apiUrl) => {
  expect(siteOf(apiBaseUrl)).toMatchObject({ name, apiUrl });
});
