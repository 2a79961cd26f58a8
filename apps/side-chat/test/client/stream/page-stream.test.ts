import { expect, test } from '@jest/globals';
import { connect } from '@dsh-tack/host/client';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { PageStream } from '../../../src/client/stream/page-stream.ts';
import { startProxy } from '../../fixtures/proxy.ts';
import { heldText, lines, shareHost, Side } from '../../fixtures/side.ts';

const nextMain = shareHost();

function streamThrough(proxy) {
  const stream = new PageStream(connect('side-chat', proxy.url));
  afterTest(() => stream.setPaused(true));
  return stream;
}

test.each([
  ['watch', false],
  ['poll', true],
])('two chats share one %s, with no gap or repeat across cuts and a restart', async (operation, buffers) => {
  const { host, main, side } = await nextMain();
  const other = new Side(host, main.id);
  const proxy = await startProxy(host, { buffers });
  const stream = streamThrough(proxy);
  const viewOf = ({ chatId }) => stream.chat(chatId).view;
  stream.watch(side.chatId);
  stream.watch(other.chatId);
  await other.ask('Other');

  const answer = heldText();
  host.model.script = () => answer;
  await side.send('Count');
  const seen = new Set();
  stream.subscribe(() => seen.add(stream.chat(side.chatId)?.view.arriving.text ?? ''));
  let said = '';
  for (const [index, word] of ['one ', 'two ', 'three ', 'four '].entries()) {
    if (index % 2 === 1) proxy.cut();
    answer.say(word);
    said += word;
    await eventually(() => expect(viewOf(side).arriving.text).toBe(said));
    await eventually(() => expect(proxy.open()).toEqual([operation]));
  }
  expect([...seen].filter((text) => !said.startsWith(text))).toEqual([]);
  expect(stream.get().badges).toEqual([{ chatId: side.chatId, mainId: main.id, status: 'running' }]);
  answer.end();
  await side.settled();

  await host.stop();
  await eventually(() => expect(stream.get().trouble).toBe('reconnecting'));
  await host.start();
  host.model.script = () => 'Back';
  await side.ask('Again');
  await eventually(() => expect(lines(viewOf(side))).toEqual(['> Count', `< ${said}`, '> Again', '< Back']));
  expect([lines(viewOf(other)), stream.get().trouble]).toEqual([['> Other', '< OK'], undefined]);
});

test('with nothing watched it stays connected only while a chat has a badge, and notes the unread answer', async () => {
  const { host, side } = await nextMain();
  const proxy = await startProxy(host, { buffers: false });
  const stream = streamThrough(proxy);
  const answer = heldText();
  host.model.script = () => answer;
  await side.send('Take your time');
  stream.setPaused(false);
  await eventually(() => expect(stream.get().badges).toHaveLength(1));

  stream.setPaused(true);
  await eventually(() => expect(proxy.open()).toEqual([]));
  stream.setPaused(false);
  await eventually(() => expect(proxy.open()).toEqual(['watch']));
  answer.say('Done');
  answer.end();
  await eventually(() => expect(stream.get()).toMatchObject({ badges: [], unread: [side.chatId] }));
  await eventually(() => expect(proxy.open()).toEqual([]));
  expect(proxy.asked()).toEqual(['hasBadges', 'watch', 'watch']);

  stream.watch(side.chatId);
  expect(stream.get().unread).toEqual([]);
});
