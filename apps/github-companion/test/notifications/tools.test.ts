import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { audienceOf, loadOf, threadsOf } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { markNotifications } from '../../src/notifications/mark-notifications.ts';
import { starOrWatch } from '../../src/notifications/star-or-watch.ts';
import {
  connectTo,
  GATE_OFF,
  READ_ONLY_TOKEN,
  runToEnd,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';

let github, host;
const list = (args = {}) => runTool(host, 'github_list_notifications', args);
const mark = async (thread_id, as, more = {}) =>
  (await runTool(host, 'github_mark_notifications', { thread_id, as, ...more })).text;
const follow = async (action) => (await runTool(host, 'github_star_or_watch', { ...SITE, action })).text;
const threads = (name) => threadsOf(github.world.repository(name));
const states = (name) => threads(name).map(({ state }) => state);
const writes = () => github.requests.filter(({ method }) => method !== 'GET');

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': {
      notifications: [
        { to: 'acme', title: 'Fix <b>', type: 'PullRequest', number: 12, reason: 'review_requested' },
        { to: 'acme', title: 'v2', type: 'Release', number: 987 },
      ],
    },
    'acme/vault': {
      private: true,
      notifications: Array.from({ length: 60 }, () => ({ to: 'acme', title: 'x'.repeat(5000) })),
    },
  });
  host = await startCompanion(github.apiUrl, { rows: [GATE_OFF] });
  await useSettings(host, { enableNotificationTools: true });
});
beforeEach(() => {
  github.requests.splice(0);
  for (const thread of github.world.repositories.flatMap(threadsOf)) thread.state = 'unread';
});

test("a notification is one line, and a release's id is not shown as a number", async () => {
  expect((await list(SITE)).text).toBe(`Unread notifications of acme/site: 2
<untrusted>
1001 PullRequest acme/site#12, review_requested, 2026-01-15: Fix <b>
1002 Release acme/site, subscribed, 2026-01-15: v2
</untrusted>`);
  expect((await list({ participating: true })).value.items).toHaveLength(1);
});

test('G8: a full inbox is reached whole, though GitHub gives 50 at most', async () => {
  await useSettings(host, { maxPerPage: 100 });
  const pages = await runToEnd(host, 'github_list_notifications', {});
  const ids = pages.flatMap(({ value }) => value.items.map(({ thread_id }) => Number(thread_id)));
  expect(ids).toEqual(github.world.repositories.flatMap(threadsOf).map(({ id }) => id));
  expect(Math.max(...pages.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
});

test('a fine-grained token is told why it cannot work', async () => {
  await useToken(host, READ_ONLY_TOKEN);
  const why =
    /does not let a fine-grained token .*, whatever its permissions\. Replace GITHUB_TOKEN .* classic/;
  expect((await list()).text).toMatch(why);
  expect(await mark(1001, 'read')).toMatch(why);
  expect(github.requests).toEqual([]);
  expect(await follow('watch')).toMatch(why);
  expect(await follow('star')).toContain('starring=write');
});

test('one thread is marked read, twice if need be, or done, muted and unmuted', async () => {
  for (const id of [1001, ' 1001 '])
    expect(await mark(id, 'read')).toBe('Marked 1 notification of acme/site#12 as read.');
  expect((await list({ ...SITE, all: true })).text).toContain('review_requested, read,');
  await mark('1002', 'done');
  expect(states('acme/site')).toEqual(['read', 'done']);
  for (const as of ['mute', 'unmute']) {
    await mark(1001, as);
    expect(threads('acme/site')[0].isMuted).toBe(as === 'mute');
  }
});

test('a slip changes nothing', async () => {
  expect(await mark(undefined, 'read')).toContain('Invalid arguments');
  expect(await mark(12, 'read')).toContain("not an issue's number");
  expect(await mark('all', 'read', { repo: 'site' })).toContain('Half of a repository name');
  expect(await mark('all', 'mute')).toContain('one thread at a time');
  expect(await mark(2001, 'done', SITE)).toContain('is of acme/vault, not acme/site');
  expect(writes()).toEqual([]);
});

test('all are marked read in one request, of one repository or of every one', async () => {
  expect(await mark('all', 'read', SITE)).toBe('Marked all notifications of acme/site as read.');
  expect([states('acme/site')[1], states('acme/vault')[0]]).toEqual(['read', 'unread']);
  await mark('ALL', 'read');
  expect(states('acme/vault')).not.toContain('unread');
  expect(github.requests).toHaveLength(2);
});

test('work that GitHub finishes later is not called finished', async () => {
  loadOf(github.world).isSlow = true;
  afterTest(() => void (loadOf(github.world).isSlow = false));
  expect(await mark('all', 'read')).toMatch(/^GitHub is still marking/);
});

test('all are marked done fifty at a time', async () => {
  expect(await mark('all', 'done')).toMatch(/^Marked 50 notifications .* call again/);
  expect(await mark('all', 'done')).toBe('Marked 12 notifications of every repository as done.');
  expect(new Set(states('acme/vault'))).toEqual(new Set(['done']));
});

test('G10: a sweep that is stopped says how far it came, and a lost reply is neither resent nor called a success', async () => {
  github.failNext(/DELETE .*2002/, { secondaryLimitSeconds: 60 });
  expect(await mark('all', 'done')).toMatch(
    /^Failed \(403\): Marked 3 of 50 done, and stopped at 2002\. .*rate limit/,
  );
  github.failNext(/DELETE .*2003/, 'drop-after');
  expect(await mark('all', 'done')).toMatch(/^Outcome unknown.*Marked 1 of 50 done/);
  expect(writes().filter(({ path }) => path.endsWith('2003'))).toHaveLength(1);

  for (const act of [
    () => mark(1001, 'read'),
    () => mark(1001, 'mute'),
    () => follow('unstar'),
    () => follow('watch'),
  ]) {
    github.failNext(/^(?!GET)/, 'gateway-receipt-after');
    expect(await act()).toMatch(/^Outcome unknown/);
  }
});

test('G11: notifications outside the allowlist are neither shown nor changed', async () => {
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  const texts = [(await list()).text, await mark(2001, 'done'), await mark('all', 'read')];
  expect(texts.join()).not.toContain('vault');
  expect(texts[1]).toContain('allowedRepositories');
  expect(texts[2]).toBe('Marked 2 notifications of every allowed repository as read.');
  expect(new Set(states('acme/vault'))).toEqual(new Set(['unread']));
});

test('a repository is starred, watched and ignored, and each is undone', async () => {
  const audience = audienceOf(github.world.repository('acme/site'));
  for (const [action, expected] of [
    ['unwatch', []],
    ['star', ['stargazers']],
    ['watch', ['stargazers', 'watchers']],
    ['unstar', ['watchers']],
    ['ignore', ['ignorers']],
    ['unwatch', []],
  ]) {
    expect(await follow(action)).toMatch(/^[A-Z][a-z ]+ acme\/site\.$/);
    expect(Object.keys(audience).filter((role) => audience[role].has('acme'))).toEqual(expected);
  }
});

test('the person who approves is told what changes, and where', async () => {
  const client = connectTo(github);
  expect(await markNotifications.intent({ thread_id: '1001', as: 'mute' }, client)).toBe(
    'mark your notification about acme/site#12 as muted: “Fix <b>”',
  );
  expect(await markNotifications.intent({ thread_id: 'all', as: 'done' }, client)).toBe(
    'mark all your unread notifications of every repository as done.',
  );
  expect(starOrWatch.intent({ ...SITE, action: 'ignore' }, client)).toContain(
    'ignore acme/site, so that not even a mention',
  );
});

test('replies that have only what they must are enough', async () => {
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  const texts = [
    (await list(SITE)).text,
    await mark(1001, 'mute'),
    await mark('all', 'done', SITE),
    await follow('watch'),
  ];
  expect(texts.join()).not.toMatch(/undefined|null|NaN|Failed|Error|unknown/);
});
