import { expect, test } from '@jest/globals';
import { getMe } from '../../src/account/get-me.ts';
import { connectTo, startGitHub, TOKEN } from '../companion.ts';

test('it names the allowlist, with or without a token, however long that is', async () => {
  const github = await startGitHub();
  const show = async (allowedRepositories, token = TOKEN) =>
    getMe.render(await getMe.run({}, connectTo(github, { allowedRepositories }, token)));

  expect(await show([])).not.toContain('allowedRepositories');
  for (const token of [TOKEN, null])
    expect(await show(['Acme/Site', 'tools/*'], token)).toMatch(
      /allowedRepositories has 2\): acme\/site, tools\/\*$/,
    );

  const long = await show(Array.from({ length: 500 }, (_, index) => `acme/project-${index}`));
  expect(long).toMatch(/has 500\): .*…$/);
  expect(long.length).toBeLessThan(2000);
});
