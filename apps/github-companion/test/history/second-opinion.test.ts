import { expect, test } from '@jest/globals';
import { createEmulator } from 'emulate';
import { afterTest } from '@dsh-tack/testkit';
import { CATALOG } from '../../src/tools/catalog.ts';
import { connectTo, SITE, TOKEN } from '../companion.ts';

test("another author's GitHub agrees about creating a repository and reading its history", async () => {
  const seed = { tokens: { [TOKEN]: { login: 'acme' } }, github: { users: [{ login: 'acme' }] } };
  const emulator = await createEmulator({ service: 'github', port: 0, seed });
  afterTest(() => emulator.close());
  const github = connectTo({ apiUrl: emulator.url });
  const run = async (name, args) => {
    const tool = CATALOG.find((each) => each.name === `github_${name}`);
    return tool.render(await tool.run(tool.parameters.parse(args), github));
  };

  expect(await run('create_repository', { repo: 'empty' })).toMatch(
    /^Created the private repository acme\/empty/,
  );
  expect(await run('list_commits', { ...SITE, repo: 'empty' })).toContain('has no commits');
  await run('create_repository', { ...SITE, auto_init: true });
  expect(await run('list_commits', SITE)).toMatch(/^Commits of acme\/site: 1\n/);
  expect(await run('list_branches', SITE)).toMatch(/\nmain \w{7}/);
  expect(await run('get_commit', { ...SITE, ref: 'main' })).toContain('File added README.md');
});
