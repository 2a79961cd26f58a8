import { beforeAll, describe, expect, test } from '@jest/globals';
import { APPS, openApp, startHost } from '@dsh-tack/testkit';

const OUR_TOOLS = ['github_get_file_contents', 'github_create_issue', 'better_harness_sessions'];

/** Kilobytes of its own code that a plugin may load at boot. To stay below, load a new feature on first use. */
const BOOT_BUDGETS = {
  'better-harness': 45,
  channels: 75,
  'github-companion': 105,
  'github-copilot': 230,
  'side-chat': 56,
};

/** Node pays for each file, whatever its size. */
const MAX_FILES_AT_BOOT = 24;

const isZod = ({ url }) => url.includes('/lib/chunks/zod-');

describe('on the web profile', () => {
  let host, atBoot;
  const ourModules = async () =>
    (await host.evaluate(() => globalThis.footprint.modules)).filter(({ url }) =>
      url.includes('/@dsh-tack/'),
    );

  beforeAll(async () => {
    const NODE_OPTIONS = `--import ${new URL('footprint.ts', import.meta.url).href}`;
    host = await startHost({ plugins: APPS, env: { NODE_OPTIONS } });
    atBoot = await ourModules();
  });

  test.each(APPS)('%s boots within its budget', (app) => {
    const own = atBoot.filter((module) => module.url.includes(`/@dsh-tack/${app}/`) && !isZod(module));
    const kilobytes = own.reduce((total, { bytes }) => total + bytes, 0) / 1000;
    expect(kilobytes).toBeGreaterThan(0);
    expect(kilobytes).toBeLessThan(BOOT_BUDGETS[app]);
  });

  test('the five load few files, and share one copy of zod', () => {
    expect(atBoot.length).toBeLessThanOrEqual(MAX_FILES_AT_BOOT);
    expect(atBoot.filter(isZod)).toHaveLength(1);
  });

  test('the first turn has the tools, loads no more code and logs no complaint', async () => {
    expect((await (await host.newSession()).ask('hello')).text).toBe('OK');
    expect(host.model.requests[0].toolNames).toEqual(expect.arrayContaining(OUR_TOOLS));
    expect(await ourModules()).toEqual(atBoot);
    expect(host.output.split('\n').filter((line) => line && !/^dsh web:|^\[hmr\]/.test(line))).toEqual([]);
  });

  // What is aimed beyond this machine never connects, and fails the audit of the host or of the page instead.
  test("through a boot, a page load and a turn, the only connection is the host's own to its model", async () => {
    const page = await openApp(host);
    await page.getByRole('button', { name: 'Settings' }).waitFor();
    await (await host.newSession()).ask('hello');
    const addresses = await host.evaluate(() => [...new Set(globalThis.footprint.addresses)]);
    expect(addresses).toEqual([new URL(host.model.env.DEEPSEEK_BASE_URL).host]);
    expect(await host.audit()).toEqual([]);
  });
});

test('the headless profile runs a task and exits', async () => {
  const host = await startHost({ plugins: APPS, profile: 'headless' });
  expect(await host.runHeadless('hello')).toMatchObject({ exitCode: 0, stdout: 'OK\n' });
  expect(host.model.requests[0].toolNames).toEqual(expect.arrayContaining(OUR_TOOLS));
});
