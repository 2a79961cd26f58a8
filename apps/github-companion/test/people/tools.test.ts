import { beforeAll, expect, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import {
  OUTSIDER_TOKEN,
  READ_ONLY_TOKEN,
  runToEnd,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';

const CROWD = Array.from({ length: 65 }, (_, index) => `member-${index}`);

let github, host;
const text = async (name, args) => (await runTool(host, `github_${name}`, args)).text;

beforeAll(async () => {
  github = await startGitHub(
    { 'acme/site': { collaborators: CROWD } },
    {
      profiles: {
        acme: { name: 'Acme', bio: 'We make <things>' },
        wordy: { bio: 'x'.repeat(20_000) },
        'tidy[bot]': {},
      },
      organisations: {
        guild: {
          description: 'Makers',
          members: ['acme', ...CROWD],
          teams: { core: ['acme'], crowd: CROWD },
        },
      },
    },
  );
  host = await startCompanion(github.apiUrl);
  await useSettings(host, { enablePeopleTools: true });
});

test("a profile is marked as other people's text, and fits the smallest budget", async () => {
  expect(await text('get_user', { login: '@ACME' })).toBe(
    'User acme, 1 public repository, 0 followers, since 2026-01-15\n<untrusted>\nName: Acme\nBio: We make <things>\n</untrusted>',
  );
  expect(await text('get_user', { login: 'guild' })).toMatch(/^Organization guild.*Bio: Makers/s);
  expect(await text('get_user', { login: 'tidy[bot]' })).toContain(' tidy[bot], ');
  expect((await text('get_user', { login: 'wordy' })).length).toBeLessThan(2000);
  expect(await text('get_user', { login: 'nobody' })).toContain('No user or organisation is called nobody');
});

test("organisations, the user's teams and an organisation's teams are listed", async () => {
  expect(await text('search_users', { query: 'type:org' })).toContain('\nguild (Organization)\n');
  expect(await text('list_groups', { kind: 'orgs' })).toContain(': 1\n<untrusted>\nguild: Makers\n');
  expect(await text('list_groups', { kind: 'teams' })).toContain(': 1\n<untrusted>\nguild/core\n');
  expect(await text('list_groups', { kind: 'teams', org: 'guild' })).toContain('\nguild/core\nguild/crowd\n');
  expect(await text('list_collaborators', SITE)).toContain('\nacme: admin\nmember-0: write\n');
});

test.each([
  ['list_members', { of: 'guild' }, ['acme', ...CROWD]],
  ['list_members', { of: '@guild/crowd' }, CROWD],
  ['list_collaborators', SITE, ['acme', ...CROWD]],
  ['search_users', { query: 'member-' }, CROWD],
])('%s %j reaches everyone once', async (name, args, logins) => {
  const pages = await runToEnd(host, `github_${name}`, args);
  expect(pages.flatMap(({ value }) => value.items.map(({ login }) => login))).toEqual(logins);
});

test('what GitHub hides from a token is not reported as absent', async () => {
  await useToken(host, READ_ONLY_TOKEN);
  expect(await text('list_groups', { kind: 'orgs' })).toMatch(/none\n.*proves nothing/);
  await useToken(host, OUTSIDER_TOKEN);
  expect(await text('list_members', { of: 'guild' })).toMatch(/none\nPrivate memberships/);
  expect(await text('list_members', { of: 'guild/core' })).toContain('shows only to a member');
  expect(await text('list_collaborators', SITE)).toContain('Must have push access');
});

test('G11: with an allowlist, only the tool that reads a repository stays', async () => {
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  const names = await host.evaluate((ctx) => ctx.tools.schemas().map(({ name }) => name));
  expect(names.filter((name) => /^github_.*(?:user|groups|members|collaborators)/.test(name))).toEqual([
    'github_list_collaborators',
  ]);
});

test.each([
  ['get_user', { login: 'acme' }],
  ['search_users', { query: 'acme' }],
  ['list_groups', { kind: 'orgs' }],
  ['list_groups', { kind: 'teams' }],
  ['list_members', { of: 'guild/core' }],
  ['list_collaborators', SITE],
])('%s copes with a reply that has only what it must', async (name, args) => {
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  expect(await text(name, args)).not.toMatch(/undefined|null|NaN|Failed|Error/);
});
