import { request } from 'node:http';
import { beforeAll, expect, test } from '@jest/globals';
import { openApp, openSettingsPage, screenshot } from '@dsh-tack/testkit';
import { GITHUB_TOKEN, startAllFive } from '../all-five.ts';

test.each([
  ['no credential', { withCredentials: false }, /token/i],
  ['no service to reach', {}, /Could not connect|cannot be reached|could not be reached/i],
])('with %s, the host runs and each page says what to do', async (_name, options, explanation) => {
  const { host, stopServices } = await startAllFive(options);
  await stopServices();
  await host.restart();

  const page = await openApp(host);
  for (const label of ['GitHub Copilot', 'GitHub', 'Channels']) {
    const content = await openSettingsPage(page, label);
    await content.locator('[role=status], [role=alert]').filter({ hasText: explanation }).first().waitFor();
    expect(await content.innerText()).not.toContain('Signed in');
    await screenshot(page, `together-${label}-${_name}`.replaceAll(' ', '-'));
    await page.keyboard.press('Escape');
  }
  const session = await host.newSession();
  await session.selectModel('deepseek-official', 'deepseek-v4-flash');
  expect((await session.ask('hello')).text).toBe('OK');
});

let shared;
beforeAll(async () => {
  shared = await startAllFive({ withCredentials: false });
});

test('no route of any plugin answers a cross-site request or a foreign Host', async () => {
  const { host } = shared;
  // Routes that load on first use stand behind a prefix, which refuses before it looks at the operation.
  const paths = await host.evaluate(({ webServer: { exact, prefixes } }) =>
    [...exact.keys(), ...prefixes.keys().map((prefix) => `${prefix}/send`)].filter((path) =>
      /^\/api\/[^/]+\//.test(path),
    ),
  );
  const statusOf = (path, headers) =>
    new Promise((resolve, reject) => {
      const options = {
        method: 'POST',
        agent: false,
        headers: { 'content-type': 'application/json', ...headers },
      };
      request(host.url + path, options, (reply) => resolve(reply.resume().statusCode))
        .on('error', reject)
        .end('{}');
    });

  expect(paths).toEqual(
    expect.arrayContaining([
      '/api/side-chat/send',
      '/api/github-tools/secrets/set',
      '/api/dsh-channels/settings/save',
    ]),
  );
  for (const path of paths) {
    for (const headers of [
      { host: 'evil.example' },
      { origin: 'https://evil.example' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect([path, await statusOf(path, headers)]).toEqual([path, 403]);
    }
  }
});

test('a token set on a page is in the credential store, and in no page, reply, log or other file', async () => {
  const { host } = shared;
  const page = await openApp(host);
  const account = (await openSettingsPage(page, 'GitHub')).getByRole('region', { name: 'Account' });
  await account.getByLabel('Token').fill(GITHUB_TOKEN);
  await account.getByRole('button', { name: 'Save' }).click();
  await account.getByText('as owner').waitFor();

  expect(await page.content()).not.toContain(GITHUB_TOKEN);
  expect(
    (await host.files()).filter(({ text }) => text.includes(GITHUB_TOKEN)).map(({ path }) => path),
  ).toEqual(['.credentials.yaml']);
  expect(await host.audit()).toEqual([]);
});
