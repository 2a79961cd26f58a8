import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/telegram';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { Pace } from '../../src/bindings/pace.ts';
import { Courier } from '../../src/delivery/courier.ts';
import { queueNotice } from '../../src/delivery/outbox.ts';
import { LedgerFile } from '../../src/ledger/ledger-file.ts';
import { emptyLedger } from '../../src/ledger/ledger.ts';
import { AnswerTail } from '../../src/previews/answer-tail.ts';
import { preview } from '../../src/previews/preview.ts';
import { RightOfWay } from '../../src/previews/right-of-way.ts';
import { failNext } from '../channel.ts';
import { connect, DIRECT, GROUP } from '../platforms/telegram/connect.ts';

async function start(chat, write = async () => undefined) {
  const stand = await connect();
  const { connection } = stand;
  const [run, turn] = [new AbortController(), new AbortController()];
  const ledger = new LedgerFile(emptyLedger(0), write);
  const tail = new AnswerTail();
  tail.add('so far');
  const channel = { connection, ledger, rightOfWay: new RightOfWay(), signal: run.signal };
  const done = preview({ chat, channel }, connection.previews, tail, turn.signal);
  const end = () => {
    turn.abort();
    return done;
  };
  afterTest(() => {
    run.abort();
    return end();
  });
  return { ...stand, channel, ledger, tail, run, done, end };
}

test('an answer that comes within a second has no preview', async () => {
  const { end, methods } = await start(GROUP);
  await end();
  expect(methods()).toEqual([]);
});

test('updates are a second apart, and further when the platform asks', async () => {
  const { telegram, bot, tail } = await start(DIRECT);
  const times = [];
  telegram.fault = () => {
    tail.add('.');
    return times.push(performance.now()) === 1
      ? new Refusal(429, 'Too Many Requests', { retry_after: 2 })
      : undefined;
  };
  await eventually(() => expect(bot.drafts.length).toBeGreaterThan(1));
  expect(times[1] - times[0]).toBeGreaterThan(1900);
  expect(times[2] - times[1]).toBeGreaterThan(900);
});

test.each([
  ['draft', DIRECT],
  ['message', GROUP],
])('a %s on its way when the turn ends is not overtaken by the reply', async (_, chat) => {
  const { telegram, bot, channel, ledger, end, methods } = await start(chat);
  const courier = new Courier(channel, new Pace());
  const states = [];
  telegram.fault = async () => {
    telegram.fault = () => undefined;
    void end();
    await ledger.update(queueNotice({ chat }, 'The reply'));
    // The next write would mark it as being sent.
    await ledger.update();
    states.push(ledger.current.outbox[0].state);
  };
  await eventually(() => expect(bot.sent).toMatchObject([{ text: 'The reply' }]));
  expect([states, methods().length]).toEqual([['pending'], chat === DIRECT ? 2 : 3]);
  await courier.close();
});

test('a message on its way when the binding stops is still removed', async () => {
  const { telegram, bot, run, end, done, ledger, methods } = await start(GROUP);
  telegram.fault = () => {
    run.abort();
    void end();
  };
  await done;
  expect([methods(), bot.sent, ledger.current.previews]).toEqual([['sendMessage', 'deleteMessage'], [], []]);
});

test('a message whose answer is lost is not made twice', async () => {
  const { telegram, done, methods } = await start(GROUP);
  telegram.fault = () => 'then-cut';
  await done;
  expect(methods()).toEqual(['sendMessage']);
});

test('a message is removed despite a failing disk and a failing first try', async () => {
  const { telegram, bot, done, methods } = await start(GROUP, () => Promise.reject(new Error('disk full')));
  failNext(telegram, 'deleteMessage', new Refusal(502, 'Bad Gateway'));
  await done;
  expect([methods(), bot.sent]).toEqual([['sendMessage', 'deleteMessage', 'deleteMessage'], []]);
});
