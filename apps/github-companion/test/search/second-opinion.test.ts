/** Searches against a GitHub by other authors. */
import { expect, test } from '@jest/globals';
import { createEmulator } from 'emulate';
import { afterTest } from '@dsh-tack/testkit';
import { listMyRepositories } from '../../src/repositories/list-my-repositories.ts';
import { searchIssues } from '../../src/search/search-issues.ts';
import { searchRepositories } from '../../src/search/search-repositories.ts';
import { connectTo, TOKEN } from '../companion.ts';

test('emulate finds the same repositories and issues', async () => {
  const emulator = await createEmulator({
    service: 'github',
    port: 0,
    seed: { tokens: { [TOKEN]: { login: 'acme' } }, github: { users: [{ login: 'acme' }] } },
  });
  afterTest(() => emulator.close());
  const github = connectTo({ apiUrl: emulator.url });
  for (const [name, description] of [
    ['site', 'A c++ engine'],
    ['docs', 'A c engine'],
  ]) {
    await github.rest('POST /user/repos', { name, description });
    await github.rest('POST /repos/{owner}/{repo}/issues', { owner: 'acme', repo: name, title: 'Crash' });
  }

  expect((await searchRepositories.run({ query: 'c++' }, github)).items).toMatchObject([
    { full_name: 'acme/site' },
  ]);
  expect((await listMyRepositories.run({ owner: 'acme' }, github)).items).toHaveLength(2);
  const narrow = connectTo({ apiUrl: emulator.url }, { allowedRepositories: ['acme/docs'] });
  expect(await searchIssues.run({ query: 'crash' }, narrow)).toMatchObject({
    total: 1,
    items: [{ repository: 'acme/docs', title: 'Crash' }],
  });
});
