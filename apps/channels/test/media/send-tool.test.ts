import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { startChannel, useRig } from '../channel.ts';
import { RIGS } from './rigs.ts';
import { marked } from './samples.ts';

const TOOL = 'channel_send_media';
const REPORT = 'Sales rose by a third.';

/** The model passes the task's JSON to the tool, and repeats the result. */
function script({ prompt, toolResults }) {
  const args = prompt.match(/send (\{.*\})/)?.[1];
  return toolResults[0] ?? (args ? { toolCalls: [{ name: TOOL, arguments: JSON.parse(args) }] } : 'Hello');
}

const taskOf = (path, more = {}) => `send ${JSON.stringify({ path, ...more })}`;

async function start(startRig, binding = {}) {
  const rig = await useRig(startRig);
  const channel = await startChannel({ rig, binding, script });
  const { host } = channel;
  const put = (name, data) => writeFile(join(host.workspace, name), data);
  await put('report.txt', REPORT);
  return {
    ...channel,
    put,
    files: () => rig.shown().flatMap(({ file }) => (file ? { ...file, data: Buffer.from(file.data) } : [])),
    /** Gives what the model was told. `meanwhile` runs while the call is open. */
    call: async (path, more = {}, meanwhile = () => undefined) => {
      const before = host.model.requests.length;
      channel.write(taskOf(path, more));
      await meanwhile();
      await channel.modelCalls(before + 2);
      await channel.quiet();
      return host.model.requests.at(-1).toolResults[0];
    },
  };
}

const FULL_ACCESS = { permissionPreset: 'danger-full-access' };

test.each(RIGS)('on %s, with full access, a file and a picture are sent unasked', async (_name, startRig) => {
  const channel = await start(startRig, FULL_ACCESS);
  const chart = await marked(64, 48).png().toBuffer();
  await channel.put('chart.png', chart);

  expect(await channel.call('report.txt')).toBe('Sent "report.txt" (22 bytes) to the chat.');
  expect(await channel.call('chart.png', { kind: 'image' })).toContain('Sent "chart.png"');
  const [report, picture] = channel.files();
  expect([report.name, String(report.data), chart.equals(picture.data)]).toEqual([
    'report.txt',
    REPORT,
    true,
  ]);
  expect(await channel.status()).toMatchObject({ unresolved: [] });
});

test('a person approves the very bytes that are sent, and is asked only about a file that can be', async () => {
  const channel = await start(RIGS[0][1]);
  const { host, rig } = channel;
  const prompts = () => rig.shown().filter(({ buttons }) => buttons.length > 0);
  const answer =
    (label, first = () => undefined) =>
    async () => {
      await eventually(() =>
        expect(prompts().at(-1)?.text).toContain('Send "report.txt" (22 bytes) to the chat.'),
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
  expect(channel.files()).toEqual([]);

  const swap = () => channel.put('report.txt', 'Something private');
  expect(await channel.call('report.txt', {}, answer(/allow/i, swap))).toContain('Sent');
  expect(channel.files().map(({ data }) => String(data))).toEqual([REPORT]);

  await host.evaluate((ctx) => ctx.approval.setPolicy(ctx.agents.list()[0], 'never'));
  expect(await channel.call('report.txt')).toContain('this session cannot ask');
  expect(channel.files()).toHaveLength(1);
});

test("only the chat's own turns can send, and only while the binding runs", async () => {
  const channel = await start(RIGS[0][1], FULL_ACCESS);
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
  expect(channel.files()).toEqual([]);
});

test('a rate limit is waited out, and a file in doubt is never uploaded again, even after a crash', async () => {
  const channel = await start(RIGS[0][1], FULL_ACCESS);
  const { host, rig } = channel;
  const faults = ['rate-limit', undefined, 'then-cut', 'then-hang'];
  rig.onSend = (text) => (text === '' ? faults.shift() : undefined);
  const inDoubt = { state: 'uncertain', excerpt: 'report.txt', canResend: false };

  expect(await channel.call('report.txt')).toContain('Sent');
  expect(await channel.call('report.txt')).toContain('It is not known whether the file arrived');
  expect(await channel.status()).toMatchObject({ unresolved: [inDoubt] });

  channel.write(taskOf('report.txt'));
  await eventually(() => expect(channel.files()).toHaveLength(3));
  await host.kill();
  const stored = (await host.files()).find(({ path }) => path.includes('dsh_channels')).text;
  expect(stored).toContain('"sending"');
  expect(stored).not.toContain(REPORT);

  await host.start();
  await channel.reaches({ unresolved: [inDoubt, { state: 'interrupted' }, inDoubt] });
  await channel.quiet();
  expect(channel.texts().filter((text) => text.includes('may not have reached you'))).toHaveLength(2);
  expect(channel.files()).toHaveLength(3);
});
