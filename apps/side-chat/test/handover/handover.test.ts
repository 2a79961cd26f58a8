import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { TestSession } from '@dsh-tack/testkit';
import { calling, lastRequest, lines, startWithMain } from '../fixtures/side.ts';

test('S6: an answer travels back with its question and a label, and only when the user sends it', async () => {
  const { host, main, side } = await startWithMain();
  await writeFile(join(host.workspace, 'a.txt'), 'TOOL-OUTPUT');
  const read = { name: 'read', arguments: { file_path: 'a.txt' } };
  host.model.script = ({ toolResults }) => (toolResults.length > 0 ? 'USE-INDEX-7' : { toolCalls: [read] });
  await side.ask('Which index?', { quote: 'slow\nquery' });
  host.model.script = () => 'OK';
  await side.ask('Thanks');
  await main.ask('Go on');
  expect(JSON.stringify(lastRequest(host))).not.toContain('USE-INDEX-7');

  await expect(side.call('textForMain', { index: 1 })).rejects.toMatchObject({ code: 'no-answer' });
  const { text } = await side.call('textForMain', { index: 2 });
  expect(text).toBe('From a side chat:\n\nQuestion: Which index?\n> slow\n> query\n\nAnswer: USE-INDEX-7');
  await main.ask(text);
  expect(JSON.stringify(lastRequest(host)).match(/USE-INDEX-7|TOOL-OUTPUT/g)).toEqual(['USE-INDEX-7']);
});

test("S4: a kept chat is a normal session in main's workspace, with all its turns, and outlives the chat", async () => {
  const { host, main, side } = await startWithMain();
  await side.ask('TURN-1');
  await side.ask('TURN-2');
  await host.restart();
  await side.ask('TURN-3');
  const { sessionId } = await side.call('keep');
  expect(lines(await side.settled())).toHaveLength(6);
  await side.call('delete');
  await host.restart();

  const { items: workspaces } = await host.rpc('workspace.list');
  expect(workspaces.map(({ sessionIds }) => sessionIds.toSorted())).toEqual([
    [main.id, sessionId].toSorted(),
  ]);
  const { items: sessions } = await host.rpc('session.list');
  expect(sessions.find((session) => session.sessionId === sessionId)).not.toHaveProperty('origin');
  calling(host, { name: 'write', arguments: { file_path: 'new.txt', content: 'x' } });
  const kept = new TestSession(host, sessionId);
  expect((await kept.ask('Write it')).text).toBe('Done');
  expect(JSON.stringify(lastRequest(host))).toMatch(/MARIGOLD.*TURN-1.*TURN-2.*TURN-3.*no longer apply/);
  expect(await readdir(host.workspace)).toEqual(['new.txt']);
});
