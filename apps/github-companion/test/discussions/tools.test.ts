import { beforeAll, expect, test } from '@jest/globals';
import { discussionsOf } from '@dsh-tack/stand-ins/github';
import { runTool, SITE, startGitHub, useSettings } from '../companion.ts';
import { failMutation, intentOf, readAll, sparseText, startWithToolset } from '../toolset.ts';

const post = (body, rest = {}) => ({ author: 'ada', body, ...rest });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const LONG_THREAD = many(120, (index) =>
  post(`c${index} ${'x'.repeat(200)}`, {
    replies: many({ 3: 140, 100: 2 }[index] ?? 0, (reply) =>
      post(`c${index}r${reply}`, { isAnswer: index === 100 && reply === 1 }),
    ),
  }),
);

let github, host, threads;
const at = (discussion_number) => ({ ...SITE, discussion_number });
const update = (number, args) => runTool(host, 'github_update_discussion', { ...at(number), ...args });
const idsIn = async (number, repo = 'site') =>
  (await runTool(host, 'github_get_discussion', { ...at(number), repo })).text.match(/(?<=\bid )[\w=]+/g);

beforeAll(async () => {
  const question = { ...post('How <b>so</b>?'), title: 'Why', category: 'Q&A' };
  const short = { ...question, comments: [post('Thus', { replies: [post('Thanks', { author: null })] })] };
  github = await startGitHub({
    'acme/site': {
      discussions: [
        short,
        { ...question, body: 'y'.repeat(9000), comments: LONG_THREAD },
        { ...short, category: 'General' },
        { ...question, comments: [post('first'), post('z'.repeat(20_000), { isAnswer: true })] },
        ...many(40, (index) => ({ ...post('Text'), title: `Idea ${index}`, category: 'General' })),
      ],
    },
    'acme/vault': { private: true, discussions: [short] },
    'acme/quiet': {},
  });
  host = await startWithToolset(github, 'enableDiscussionTools');
  threads = discussionsOf(github.world.repository('acme/site'));
});

test('the list names the categories, filters, and reaches every discussion once', async () => {
  const parts = await readAll(host, 'github_list_discussions', SITE);
  expect(parts[0].text).toContain('30 of 44\nCategories:\n<untrusted>\nGeneral, Q&A');
  expect(parts.flatMap(({ value }) => value.items.map(({ number }) => number))).toEqual(
    many(44, (index) => 44 - index),
  );
  const { value } = await runTool(host, 'github_list_discussions', {
    ...SITE,
    category: 'q&a',
    answered: false,
  });
  expect(value.items).toMatchObject([{ number: 1 }]);
});

test('a wrong category and a repository without discussions are not an empty list', async () => {
  expect((await runTool(host, 'github_list_discussions', { ...SITE, category: 'Help' })).text).toMatch(
    /no category “Help”[^]*General, Q&A/,
  );
  expect((await runTool(host, 'github_list_discussions', { repo: 'acme/quiet' })).text).toContain(
    'switched off',
  );
});

test('a discussion is read by its URL in one request, with its replies', async () => {
  github.requests.length = 0;
  const { text } = await runTool(host, 'github_get_discussion', {
    repo: 'https://github.com/acme/site/discussions/1',
  });
  expect(text).toMatch(/How <b>so<\/b>\?[^]*Comment 1 by ada[^]*Comment 2 by ghost .*\(reply to 1, id /);
  expect(github.requests).toHaveLength(1);
});

test('G8: a long thread shows its answer at once, and continuations reach every post once', async () => {
  const parts = await readAll(host, 'github_get_discussion', at(2));
  expect(parts[0].text).toMatch(/Comment 243 .*the chosen answer, reply to 241.*\n<untrusted>\nc100r1\n/);
  const posts = parts.flatMap(({ value }) => value.posts);
  expect(posts.map(({ body }) => body).join('')).toBe(
    threads[1].body +
      LONG_THREAD.flatMap((each) => [each, ...each.replies])
        .map(({ body }) => body)
        .join(''),
  );
});

test('an answer that is too long itself shows its start, and can be read on', async () => {
  const parts = await readAll(host, 'github_get_discussion', at(4));
  expect(parts[0].text).toMatch(/Comment 2 .*the chosen answer.*only its start/);
  expect(
    parts
      .flatMap(({ value }) => value.posts.filter(({ position }) => position === 2))
      .map(({ body }) => body)
      .join(''),
  ).toHaveLength(20_000);
});

test('an answer to a reply joins its thread, and a comment can be marked as the answer', async () => {
  const [comment, reply] = await idsIn(1);
  expect(
    await intentOf(github, 'github_update_discussion', { ...at(1), comment: 'Welcome', reply_to: reply }),
  ).toBe(
    'in discussion acme/site#1 (“Why”), reply to the comment by ghost that starts “Thanks”. Text: “Welcome”',
  );
  await update(1, { comment: 'Welcome', reply_to: reply });
  expect((await update(1, { mark_answer: comment })).text).toBe('Marked the answer.');
  expect(threads[0].comments).toMatchObject([{ isAnswer: true, replies: [{}, { body: 'Welcome' }] }]);
  expect((await update(3, { mark_answer: (await idsIn(3))[0] })).text).toContain('takes no answers');
  expect((await update(1, { comment: 'Both', mark_answer: comment })).isError).toBe(true);
});

test("G11: the id of another repository's comment leads nowhere", async () => {
  const [foreign] = await idsIn(1, 'vault');
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  for (const args of [{ mark_answer: foreign }, { comment: 'Hi', reply_to: foreign }, { mark_answer: '1' }])
    expect((await update(1, args)).text).toContain('has no comment with the id');
  expect(JSON.stringify(discussionsOf(github.world.repository('acme/vault')))).not.toMatch(/isAnswer|Hi/);
});

test('G10: a lost reply is settled by reading, and an earlier post of the same text is not taken for it', async () => {
  failMutation(github, /addDiscussionComment/, 'drop-after');
  expect((await update(5, { comment: 'Same' })).value).toMatchObject({ ok: true, recovered: true });
  failMutation(github, /addDiscussionComment/, 'drop');
  expect((await update(5, { comment: 'Same' })).text).toMatch(/^Outcome unknown/);
  expect(threads[4].comments).toHaveLength(1);

  const draft = { ...SITE, category: 'q-a', title: 'New', body: 'A & B' };
  expect(await intentOf(github, 'github_create_discussion', draft)).toBe(
    'start a discussion in acme/site. Category: Q&A. Title: “New”. Text: “A & B”',
  );
  failMutation(github, /createDiscussion/, 'bad-gateway-after');
  expect((await runTool(host, 'github_create_discussion', draft)).text).toMatch(
    /discussions\/45\n.*confirmed by reading/,
  );
  expect(threads.slice(44)).toMatchObject([{ category: 'Q&A', title: 'New', body: 'A & B' }]);
});

test('sparse replies leave no hole in the text', async () => {
  const text = await sparseText(github, host, [
    ['github_list_discussions', SITE],
    ['github_get_discussion', at(1)],
    ['github_create_discussion', { ...SITE, category: 'General', title: 'A', body: 'B' }],
    ['github_update_discussion', { ...at(1), comment: 'C' }],
  ]);
  expect(text).not.toMatch(/undefined|null|NaN/);
});
