import { expect, test } from '@jest/globals';
import { createEmulator } from 'emulate';
import { afterTest } from '@dsh-tack/testkit';
import { createBranch } from '../../src/commits/create-branch.ts';
import { pushFiles } from '../../src/commits/push-files.ts';
import { getFileContents } from '../../src/files/get-file-contents.ts';
import { getFileTree } from '../../src/files/get-file-tree.ts';
import { connectTo, SITE, TOKEN } from '../companion.ts';

test.each([true, false])(
  "another author's GitHub takes a commit, a branch and an edit (README: %s)",
  async (auto_init) => {
    const seed = { tokens: { [TOKEN]: { login: 'acme' } }, github: { users: [{ login: 'acme' }] } };
    const emulator = await createEmulator({ service: 'github', port: 0, seed });
    afterTest(() => emulator.close());
    const github = connectTo({ apiUrl: emulator.url });
    const run = (tool, args) => tool.run(tool.parameters.parse({ ...SITE, ...args }), github);
    const push = (branch, ...files) => run(pushFiles, { branch, message: 'Change', files });
    await github.rest('POST /user/repos', { name: SITE.repo, auto_init });

    await push(
      'main',
      { path: 'bin/run', content: '一\r\n', executable: true },
      { path: 'old', content: 'old' },
    );
    await run(createBranch, { branch: 'fix/a' });
    await push(
      'fix/a',
      { path: 'bin/run', edits: [{ old: '一\n', new: '一\n二\n' }] },
      { path: 'old', delete: true },
    );

    expect((await run(getFileContents, { path: 'bin/run', ref: 'fix/a' })).content).toBe('一\r\n二\r\n');
    expect((await run(getFileTree, {})).entries).toContainEqual({ path: 'old', type: 'file' });
    const { entries } = await run(getFileTree, { ref: 'fix/a' });
    expect(entries.filter(({ path }) => path !== 'README.md')).toEqual([
      { path: 'bin', type: 'folder' },
      { path: 'bin/run', type: 'executable' },
    ]);
  },
);
