import { expect, test } from '@jest/globals';
import { SIDE_COMMAND } from '../../src/commands/names.ts';
import { calling, lastRequest, lines, runInMain, Side, startWithMain } from '../fixtures/side.ts';

test('/side asks in a new chat and main never sees it; commands are not passed to a side chat', async () => {
  const { host, main, side } = await startWithMain();
  expect(await runInMain(host, main.id, '/side  ')).toEqual({ kind: 'success', text: SIDE_COMMAND.opened });
  expect(await runInMain(host, main.id, `/side ${'x'.repeat(100_001)}`)).toMatchObject({ kind: 'error' });
  for (const line of ['/permission danger-full-access', '/goal Ship it', ' /Compact ']) {
    await expect(side.send(line)).rejects.toMatchObject({ code: 'is-command' });
  }
  expect(await host.call('side-chat/list')).toEqual([]);

  calling(host, { name: 'ask_user_question', arguments: { questions: [{ id: 'q', question: 'Which?' }] } });
  expect(await runInMain(host, main.id, '/side ASIDE')).toEqual({
    kind: 'success',
    text: SIDE_COMMAND.asked,
  });
  const [{ chatId }] = await host.call('side-chat/list', { mainId: main.id });
  const asked = Object.assign(new Side(host, main.id), { chatId });
  await asked.call('answer', { promptId: (await asked.card()).promptId, reply: { kind: 'refuse' } });
  expect(lines(await asked.settled())).toEqual(['> ASIDE', 'ask_user_question: failed', '< Done']);

  host.model.script = () => 'OK';
  await main.ask('Go on');
  expect(JSON.stringify([lastRequest(host), await main.events()])).not.toContain('ASIDE');
  expect(lines(await side.ask('/etc/hosts is what?'))).toHaveLength(2);
});
