import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { FULL_ACCESS, REPORT, startMediaChannel, taskOf, TOOL } from './media-channel.ts';
import { shareHost } from '../shared-host.ts';

shareHost();

test('a person approves the very bytes that are sent, and is asked only about a file that can be', async () => {
  const channel = await startMediaChannel();
  const { host, rig } = channel;
  const prompts = () => rig.shown().filter(({ buttons }) => buttons.length > 0);
  const answer =
    (label, first = () => undefined) =>
    async () => {
      await eventually(() =>
        expect(prompts().at(-1)?.text).toContain('Send "report.txt" (22 B) to the chat.'),
      );
      await first();
      await rig.tap(
        prompts()
          .at(-1)
          .buttons.find((button) => label.test(button)),
      );
      await eventually(() => expect(prompts()).toEqual([]));
    };

  expect(await channel.call('../dsh/cordis.patch.yml')).toContain('inside the workspace');
  expect(await channel.call('report.txt', { kind: 'image' })).toContain('Send it with the kind "file"');
  expect(await channel.call('report.txt', { chatId: '666' })).toContain('Invalid arguments');
  expect(await channel.call('report.txt', {}, answer(/deny|reject/i))).toContain('did not allow it');
  expect(channel.sentFiles()).toEqual([]);

  const swap = () => channel.put('report.txt', 'Something private');
  expect(await channel.call('report.txt', {}, answer(/allow/i, swap))).toContain('Sent');
  expect(channel.sentFiles().map(({ data }) => String(data))).toEqual([REPORT]);

  await host.evaluate((ctx) => ctx.approval.setPolicy(ctx.agents.list()[0], 'never'));
  expect(await channel.call('report.txt')).toContain('this session cannot ask');
  expect(channel.sentFiles()).toHaveLength(1);
});

test("only the chat's own turns can send, and only while the binding runs", async () => {
  const channel = await startMediaChannel(FULL_ACCESS);
  const { host } = channel;
  const lastRequest = () => host.model.requests.at(-1);
  await channel.ask('Hello');
  const [sessionId] = await channel.sessionIds();
  const askInPage = async (text) => {
    await host.rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] });
    await host.evaluate((ctx, id) => ctx.agents.get(id).whenIdle(), sessionId);
  };

  await askInPage(taskOf('report.txt'));
  expect(lastRequest().toolResults[0]).toContain('does not go to the chat');
  await (await host.newSession()).ask('Hello');
  expect(lastRequest().toolNames).not.toContain(TOOL);

  const delegate = { name: 'subagent', arguments: { description: 'Help', prompt: 'Be the child' } };
  const isChild = ({ prompt }) => prompt.includes('Be the child');
  host.model.script = ({ prompt, toolResults }) =>
    prompt.includes('Delegate') && toolResults.length === 0 ? { toolCalls: [delegate] } : 'Done';
  await channel.ask('Delegate');
  await eventually(() => expect(host.model.requests.some(isChild)).toBe(true));
  expect(host.model.requests.find(isChild).toolNames).not.toContain(TOOL);

  const hasTool = () =>
    host.evaluate(
      (ctx, [id, name]) => ctx.tools.get(name, ctx.agents.get(id)) !== undefined,
      [sessionId, TOOL],
    );
  expect(await hasTool()).toBe(true);
  await channel.set('enabled', false);
  await eventually(async () => expect(await hasTool()).toBe(false));
  expect(channel.sentFiles()).toEqual([]);
});

test('a rate limit is waited out, and a file in doubt is never uploaded again, even after a crash or a stop', async () => {
  const channel = await startMediaChannel(FULL_ACCESS);
  const { host, rig } = channel;
  const faults = ['rate-limit', undefined, 'then-cut', 'then-hang', 'then-hang'];
  rig.onSend = (text) => (text === '' ? faults.shift() : undefined);
  const inDoubt = { state: 'uncertain', excerpt: 'report.txt', canResend: false };

  expect(await channel.call('report.txt')).toContain('Sent');
  expect(await channel.call('report.txt')).toContain('It is not known whether the file arrived');
  expect(await channel.status()).toMatchObject({ unresolved: [inDoubt] });

  channel.write(taskOf('report.txt'));
  await eventually(() => expect(channel.sentFiles()).toHaveLength(3));
  await host.kill();
  const stored = (await host.files()).find(({ path }) => path.includes('dsh_channels')).text;
  expect(stored).toContain('"sending"');
  expect(stored).not.toContain(REPORT);

  await host.start();
  await channel.reaches({ unresolved: [inDoubt, { state: 'interrupted' }, inDoubt] });
  await channel.quiet();
  expect(channel.texts().filter((text) => text.includes('may not have reached you'))).toHaveLength(2);
  expect(channel.sentFiles()).toHaveLength(3);

  await channel.ask('/new');
  channel.write(taskOf('report.txt'));
  await eventually(() => expect(channel.sentFiles()).toHaveLength(4));
  await channel.set('enabled', false);
  await eventually(async () => {
    const { unresolved } = await channel.status();
    expect(unresolved.filter(({ state }) => state === 'uncertain')).toMatchObject(Array(3).fill(inDoubt));
  });
});
