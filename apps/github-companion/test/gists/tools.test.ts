import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { gistsOf, serveRawGists } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { OUTSIDER_TOKEN, runTool, startGitHub, useToken } from '../companion.ts';
import { intentOf, readAll, sparseText, startWithToolset } from '../toolset.ts';

const ID = 'aa5a315d61ae9438b18d';
const BIG = `${'0123456789abcde\n'.repeat(70_000)}the end\n`;

let github, host, gists;
const write = (args) => runTool(host, 'github_write_gist', args);
const change = (...files) => write({ gist_id: ID, files });

beforeAll(async () => {
  github = await startGitHub();
  host = await startWithToolset(github, 'enableGistTools');
  gists = gistsOf(github.world);
});
beforeEach(() => {
  gists.length = 0;
  gists.push({
    id: ID,
    owner: 'acme',
    description: 'Notes',
    files: { 'a.md': 'one\r\ntwo\r\n', 'b.txt': '<b>&' },
  });
});

test("the list reaches all one's own, and never gives strangers' gists for them", async () => {
  for (let count = 0; count < 40; count += 1)
    gists.push({ id: `b${count}`, owner: 'acme', public: true, files: { x: 'y' } });
  const parts = await readAll(host, 'github_list_gists', {});
  expect(new Set(parts.flatMap(({ value }) => value.items.map(({ id }) => id))).size).toBe(41);
  expect(parts.at(-1).text).toContain(`${ID} secret 2026-01-15 [a.md, b.txt] Notes`);
  await useToken(host, undefined);
  expect((await runTool(host, 'github_list_gists')).text).toContain('needs a token');
  expect((await runTool(host, 'github_list_gists', { user: '@acme' })).value.items).toHaveLength(30);
});

test('G8: a gist is read by its URL, unchanged and to its end', async () => {
  Object.assign(
    gists[0].files,
    { long: '汉字😭'.repeat(6000) },
    ...Array.from({ length: 200 }, (_, n) => ({ [`f${n}`]: 'x' })),
  );
  const parts = await readAll(host, 'github_get_gist', {
    gist_id: `https://gist.github.com/acme/${ID}#file-a-md`,
  });
  const read = {};
  for (const { name, text } of parts.flatMap(({ value }) => value.files))
    read[name] = (read[name] ?? '') + text;
  expect(read).toEqual(gists[0].files);
  expect(parts[0].text).toContain('Files: a.md, b.txt, long, f0');
});

test('G4: a file that GitHub truncates is never edited from its start alone', async () => {
  gists[0].files.big = BIG;
  const edit = { name: 'big', edits: [{ old: 'the end', new: 'more' }] };
  const readAt = (offset) => runTool(host, 'github_get_gist', { gist_id: ID, file: 'big', offset });
  expect((await readAt(1024 * 1024 - 16)).text).toContain('The file goes on');
  expect((await change(edit)).text).toContain('only with git');

  const raw = await serveRawGists(github.world);
  afterTest(() => raw.close());
  expect((await readAt(BIG.length - 8)).text).toMatch(/the end\n\n<\/untrusted>$/);
  await change(edit);
  expect(gists[0].files.big === BIG.replace('the end', 'more')).toBe(true);
});

test('a new gist is secret unless asked, and the prompt says who can read it', async () => {
  const files = [{ name: 'n.txt', content: 'né' }];
  expect(await intentOf(github, 'github_write_gist', { files })).toBe(
    'create a secret gist, which anyone who has its link can read. Files: add n.txt (3 bytes). Text of n.txt: “né”',
  );
  const edit = { gist_id: ID, files: [{ name: 'a.md', edits: [{ old: 'two', new: '2' }] }] };
  expect(await intentOf(github, 'github_write_gist', edit)).toContain('In a.md, replace “two” with “2”');
  expect(await intentOf(github, 'github_write_gist', { files, public: true })).toContain(
    'PUBLIC gist, which everyone',
  );
  await write({ files });
  await write({ files, public: true });
  expect(gists.slice(1)).toMatchObject([{ public: false, files: { 'n.txt': 'né' } }, { public: true }]);
});

test('a change touches only what it names', async () => {
  await change({ name: 'a.md', edits: [{ old: 'two', new: '2' }] }, { name: 'c', content: 'new' });
  await write({ gist_id: ID, description: 'Mine' });
  expect(gists[0]).toMatchObject({
    description: 'Mine',
    files: { 'a.md': 'one\r\n2\r\n', 'b.txt': '<b>&', c: 'new' },
  });
  await change({ name: 'b.txt', delete: true }, { name: 'c', content: 'whole', replace: true });
  expect(gists[0].files).toEqual({ 'a.md': 'one\r\n2\r\n', c: 'whole' });
});

test.each([
  [{ files: [{ name: 'a.md' }] }, 'exactly one of'],
  [{ files: [{ name: 'a.md', content: 'short' }] }, 'set replace'],
  [{ files: [{ name: 'a.md', content: ' ', replace: true }] }, 'would be blank'],
  [{ files: [{ name: 'b.txt', edits: [{ old: '<b>&', new: '' }] }] }, 'would be blank'],
  [{ files: ['a.md', 'b.txt'].map((name) => ({ name, delete: true })) }, 'every file'],
  [{ files: [{ name: 'A.md', delete: true }] }, 'has no file'],
  [{ description: 'x', public: true }, 'cannot change who sees'],
])('%j is refused and loses nothing', async (args, message) => {
  const before = JSON.stringify(gists);
  expect((await write({ gist_id: ID, ...args })).text).toContain(message);
  expect(JSON.stringify(gists)).toBe(before);
});

test("another's gist is refused with the reason", async () => {
  await useToken(host, OUTSIDER_TOKEN);
  expect((await change({ name: 'c', content: 'x' })).text).toContain('only by its owner');
});

test('G10: a lost reply is settled by reading', async () => {
  const files = [{ name: 'n', content: 'x' }];
  github.failNext(/^POST/, 'drop-after');
  expect((await write({ files })).value).toMatchObject({ ok: true, recovered: true });
  expect(gists).toHaveLength(2);
  github.failNext(/^PATCH/, 'drop');
  expect((await change(...files)).text).toMatch(/^Outcome unknown/);
  github.failNext(/^PATCH/, 'cut-body');
  expect((await change(...files)).value).toMatchObject({ ok: true, recovered: true });
});

test('sparse replies leave no hole in the text', async () => {
  const text = await sparseText(github, host, [
    ['github_list_gists', {}],
    ['github_get_gist', { gist_id: ID }],
  ]);
  const written = await write({ files: [{ name: 'n', content: 'x' }] });
  expect(text + written.text).not.toMatch(/undefined|null|NaN/);
});
