/** Releases against a GitHub by other authors. */
import { expect, test } from '@jest/globals';
import { createEmulator } from 'emulate';
import { afterTest } from '@dsh-tack/testkit';
import { createRelease } from '../../src/releases/create-release.ts';
import { latestRelease } from '../../src/releases/latest-release.ts';
import { listReleases } from '../../src/releases/list-releases.ts';
import { connectTo, SITE, TOKEN } from '../companion.ts';

test('emulate takes a release and gives it back', async () => {
  const emulator = await createEmulator({
    service: 'github',
    port: 0,
    seed: { tokens: { [TOKEN]: { login: 'acme' } }, github: { users: [{ login: 'acme' }] } },
  });
  afterTest(() => emulator.close());
  const github = connectTo({ apiUrl: emulator.url });
  await github.rest('POST /user/repos', { name: 'site', auto_init: true });

  await createRelease.run({ ...SITE, tag: 'v1', body: 'Notes' }, github);
  await createRelease.run({ ...SITE, tag: 'v2-rc', prerelease: true }, github);
  expect(await latestRelease.run(SITE, github)).toMatchObject({ tag: 'v1', text: 'Notes' });
  expect((await listReleases.run(SITE, github)).items).toHaveLength(2);
});
