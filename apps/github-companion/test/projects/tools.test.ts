import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { projectsOf } from '@dsh-tack/stand-ins/github';
import { runTool, startGitHub } from '../companion.ts';
import { failMutation, intentOf, readAll, sparseText, startWithToolset } from '../toolset.ts';

const project = 'acme/3';
const FIELDS = [
  { name: 'Status', dataType: 'SINGLE_SELECT', options: ['Todo', '✅ Done'] },
  { name: 'Points', dataType: 'NUMBER' },
  { name: 'Due', dataType: 'DATE' },
  { name: 'Note', dataType: 'TEXT' },
  { name: 'Sprint', dataType: 'ITERATION', options: ['Sprint 1'] },
  { name: 'Teams', dataType: 'MULTI_SELECT', options: ['Web', 'Data'] },
  { name: 'Labels', dataType: 'LABELS' },
];

let github, host, board;
const update = (args) => runTool(host, 'github_update_project', { project, ...args });
const read = (args) => runTool(host, 'github_get_project', { project, ...args });
const idAt = async (index) => (await read()).value.items[index].id;

beforeAll(async () => {
  github = await startGitHub(
    {
      'acme/site': { issues: [{ title: 'Cart' }, { title: 'Fix', isPullRequest: true }] },
      'other/vault': { private: true, issues: [{ title: 'Hidden' }] },
    },
    {
      projects: [3, 4].map((number) => ({
        owner: 'acme',
        number,
        title: 'Roadmap',
        fields: FIELDS,
        items: [],
      })),
    },
  );
  host = await startWithToolset(github, 'enableProjectTools');
  [board] = projectsOf(github.world);
});
beforeEach(() => {
  board.items = [
    { id: 'a', content: 'acme/site#1', values: { Status: 'Todo', Points: 0, Teams: ['Web'] } },
    { id: 'b', content: { title: 'Idea' } },
    { id: 'c', content: 'other/vault#1' },
  ];
});

test("an owner's projects are listed by the name that the other tools take", async () => {
  expect((await runTool(host, 'github_list_projects', { owner: 'acme' })).text).toContain('acme/3 Roadmap (');
  expect((await runTool(host, 'github_list_projects', { owner: 'nobody' })).text).toContain(
    'no user or organisation',
  );
});

test('a project is read by its URL, with its fields, their options and its items', async () => {
  const { text } = await read({ project: 'https://github.com/orgs/acme/projects/3/views/1?layout=board' });
  expect(text).toContain('Title: Roadmap\nStatus: Todo | ✅ Done\nPoints: number');
  expect(text).toMatch(
    /open issue acme\/site#1 “Cart”; Status: Todo; Points: 0; Teams: Web\n.* draft “Idea”\n.* cannot see/,
  );
  expect((await read({ filter: 'status:Todo' })).value.items).toHaveLength(1);
});

test('G8: a large project keeps to the budget, and every item is reached once', async () => {
  const values = { Note: 'n'.repeat(1000) };
  board.items = Array.from({ length: 70 }, (_, n) => ({
    id: `i${n}`,
    content: { title: 't'.repeat(250) },
    values,
  }));
  const ids = (await readAll(host, 'github_get_project', { project })).flatMap(({ value }) =>
    value.items.map(({ id }) => id),
  );
  expect([ids.length, new Set(ids).size]).toEqual([70, 70]);
});

test('a pull request is added with fields of every kind, given by name', async () => {
  const fields = {
    status: 'done',
    Points: '2.5',
    Due: '2026-03-01',
    Note: 'A & B',
    Sprint: 'sprint 1',
    Teams: ['web', 'Data'],
  };
  const args = { project, add: 'https://github.com/acme/site/pull/2', fields };
  expect(await intentOf(github, 'github_update_project', args)).toContain(
    'in the private project acme/3 (“Roadmap”), add open pull request acme/site#2 “Fix”. Set Status to “✅ Done”. Set Points',
  );
  expect((await update(args)).text).toMatch(
    /^Added item \S+\nSet: Status, Points, Due, Note, Sprint, Teams$/,
  );
  expect(board.items[3]).toMatchObject({
    content: 'acme/site#2',
    values: {
      Status: '✅ Done',
      Points: 2.5,
      Due: '2026-03-01',
      Note: 'A & B',
      Sprint: 'Sprint 1',
      Teams: ['Web', 'Data'],
    },
  });
});

test('null clears a field, and removing a draft is said to be for good', async () => {
  await update({ item: await idAt(0), fields: { Status: null, Teams: 'Web, Data' } });
  expect(board.items[0].values).toEqual({ Points: 0, Teams: ['Web', 'Data'] });
  const args = { project, item: await idAt(1), remove: true };
  expect(await intentOf(github, 'github_update_project', args)).toContain('deletes the draft for good');
  expect((await update({ ...args, project: 'acme/4' })).text).toContain('has no item with the id');
  await update(args);
  expect(board.items.map(({ id }) => id)).toEqual(['a', 'c']);
});

test.each([
  [{ fields: { Status: 'Doing' } }, /no single option of Status[^]*Todo, ✅ Done/],
  [{ fields: { State: 'Todo' } }, /no single field[^]*Status, Points/],
  [{ fields: { Points: 'many' } }, /takes a number/],
  [{ fields: { Due: '2026-02-30' } }, /takes a date/],
  [{ fields: { Labels: 'bug' } }, /on the issue/],
  [{ remove: true }, /Give item/],
  [{ add: 'acme/site#1' }, /exactly one/],
])('%j is refused before anything is added', async (args, message) => {
  expect((await update({ draft_title: 'New', ...args })).text).toMatch(message);
  expect(board.items).toHaveLength(3);
});

test('G10: a draft is made once, and a later failure is told beside what was done', async () => {
  failMutation(github, /addProjectV2DraftIssue/, 'drop-after');
  expect((await update({ draft_title: 'Idea', draft_body: 'Text' })).value.ok).toBe(true);
  expect(board.items.slice(3)).toMatchObject([{ content: { title: 'Idea', body: 'Text' } }]);

  failMutation(github, /"number":1/, 'bad-gateway');
  const { text } = await update({ add: 'acme/site#2', fields: { Status: 'Todo', Points: 1, Note: 'x' } });
  expect(text).toMatch(
    /not all of its fields were set\nSet: Status\nWarning: Points: Outcome unknown.*\nNot tried: Note$/,
  );
});

test('sparse replies leave no hole in the text', async () => {
  const text = await sparseText(github, host, [
    ['github_list_projects', { owner: 'acme' }],
    ['github_get_project', { project }],
    ['github_update_project', { project, draft_title: 'New', fields: { Status: 'Todo' } }],
  ]);
  expect(text).not.toMatch(/undefined|null|NaN/);
});
