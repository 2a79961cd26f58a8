import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { calling, judgeCalls, lines, runInMain, shareHost } from '../fixtures/side.ts';

const nextMain = shareHost();

const append = (file) => ({ name: 'bash', arguments: { command: `echo x >> ${file}`, description: 'Add' } });

test('S5: an approval survives a reload and shows a badge; Allow runs it once, Reject and Stop not at all', async () => {
  const { host, main, side } = await nextMain();
  // On its own, this would have the host reject every request for approval unseen.
  await runInMain(host, main.id, '/permission danger-full-access');
  const reply = ({ promptId }, kind) => side.call('answer', { promptId, reply: { kind } });
  const badges = async () => (await host.call('side-chat/poll', { chats: [] })).badges.chats;

  calling(host, append('allowed'));
  await side.send('Add', { start: { mode: 'ask' } });
  const card = await side.card();
  expect(card).toMatchObject({ kind: 'approval', toolName: 'bash', reason: '', card: { kind: 'terminal' } });
  expect(JSON.parse(card.input)).toEqual(append('allowed').arguments);
  expect(await side.card()).toEqual(card);
  expect(await badges()).toEqual([{ chatId: side.chatId, mainId: main.id, status: 'needs-user' }]);
  const replies = await Promise.all([reply(card, 'allow'), reply(card, 'allow')]);
  expect(replies.map(({ accepted }) => accepted).sort()).toEqual([false, true]);
  expect(lines(await side.settled())).toEqual(['> Add', 'bash: done', '< Done']);
  expect(await readFile(join(host.workspace, 'allowed'), 'utf8')).toBe('x\n');

  calling(host, append('unwanted'));
  await side.send('Reject it');
  await reply(await side.card(), 'refuse');
  expect(lines(await side.settled()).slice(-2)).toEqual(['bash: refused', '< Done']);

  await side.send('Stop it');
  const withdrawn = await side.card();
  await side.stop();
  expect(lines(await side.until(({ prompts }) => prompts.length === 0)).at(-1)).toBe('! stopped');
  expect(await reply(withdrawn, 'allow')).toEqual({ accepted: false });
  expect(await badges()).toEqual([]);

  await side.send('Lock it');
  await side.card();
  await side.call('configure', { mode: 'read-only' });
  expect(lines(await side.settled()).slice(-2)).toEqual(['bash: refused', '< Done']);
  await side.ask('Again');
  expect(host.model.requests.at(-1).prompt).toContain('This side chat is read-only');
  expect(await readdir(host.workspace)).toEqual(['allowed']);
});

test("S5: in a read-only chat, the model's questions and other plugins' approvals are cards too", async () => {
  const { host, side } = await nextMain();
  const options = [{ label: 'Left' }, { label: 'Right' }];
  const questions = [
    { id: 'way', question: 'Which way?', options },
    { id: 'why', question: 'Why?' },
  ];
  calling(host, { name: 'ask_user_question', arguments: { questions } });
  await side.send('Ask me');
  const { promptId, ...card } = await side.card();
  expect(card).toMatchObject({ kind: 'questions', questions });
  const answer = (reply) => side.call('answer', { promptId, reply });
  const answers = (...answers) => answer({ kind: 'answers', answers });
  await expect(answer({ kind: 'allow' })).rejects.toMatchObject({ code: 'bad-answer' });
  await expect(answers({ id: 'way', selected: ['Up'] })).rejects.toMatchObject({ code: 'bad-answer' });
  const given = [
    { id: 'why', selected: [], custom: ' Shorter ' },
    { id: 'way', selected: ['Right'], custom: '' },
  ];
  expect(await answers(...given)).toEqual({ accepted: true });
  await side.settled();
  expect(host.model.requests.at(-1).toolResults[0]).toMatch(/Right[^]*Shorter/);

  await judgeCalls(host, { kind: 'ask', reason: 'Audited' });
  calling(host, { name: 'glob', arguments: { pattern: '*' } });
  await side.send('Look');
  expect(await side.card()).toMatchObject({ toolName: 'glob', reason: 'Audited' });
  await side.call('delete');
  expect((await host.call('side-chat/poll', { chats: [] })).badges.chats).toEqual([]);
});
