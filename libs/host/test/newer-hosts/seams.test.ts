import { Context } from '@deepseek-ai/cordis';
import { describe, expect, test } from '@jest/globals';
import * as z from 'zod';
import { eventually } from '@dsh-tack/testkit';
import * as tack from '../fixtures/lib.ts';
import { takes } from '../../src/routes/contract.ts';
import { rawRequest } from '../fixtures/boot.ts';
import { newerHost, provideRowSettings } from './double.ts';

const model = { provider: 'p', model: 'm' };

async function serveOne(version) {
  const host = await newerHost(version);
  const reached = [];
  tack.serveRoutes(
    host.ctx,
    'sample',
    { ping: takes(z.object({})).gives() },
    { ping: () => void reached.push('ping') },
  );
  const status = async (headers) => (await rawRequest(`${host.url}/api/sample/ping`, { headers })).status;
  await eventually(async () => expect(await status({})).not.toBe(500));
  return { ...host, reached, status };
}

describe.each(['0.1.5', '0.2.2'])('on a fake of DSH %s', (version) => {
  test("routes wait for the connection service, then obey the host's own rejection", async () => {
    const { status, provideConnection, reached } = await serveOne(version);
    expect(await status({ cookie: 'owner' })).toBe(503);
    provideConnection();
    expect(await status({})).toBe(401);
    expect(await status({ cookie: 'owner', 'sec-fetch-site': 'cross-site' })).toBe(403);
    expect(reached).toEqual([]);
    expect(await status({ cookie: 'owner' })).toBe(200);
  });

  test('agents are created, forked, read and resumed in its spelling', async () => {
    const { ctx, handles } = await newerHost(version);
    const main = await tack.createAgent(ctx, { sessionId: 'main', cwd: '/shop', model });
    main.agent.followup(tack.personMessage('hello'));
    main.agent.inject(tack.pluginMessage(main.agent.session, 'sample', 'a note'));

    const events = [{ type: 'agent/inbox/spliced', seq: 0 }];
    const fork = await tack.forkAgent(
      ctx,
      { ...(await tack.readSession(ctx, 'main')), events },
      { sessionId: 'fork', model },
    );
    expect(fork.agent.waiting).toEqual([]);
    await fork.dispose();

    expect(await tack.readSession(ctx, 'fork')).toMatchObject({
      header: { cwd: '/shop', origin: 'subagent' },
      events,
    });
    expect((await tack.listStoredSessions(ctx)).map(({ id }) => id)).toEqual(['main', 'fork']);
    let setUp;
    const resumed = await tack.resumeAgent(ctx, {
      sessionId: 'fork',
      model,
      setup: (_, agent) => void (setUp = agent),
    });
    expect(setUp).toBe(resumed.agent);
    expect(handles.open).toBe(0);
  });

  test('live chunks and credential changes arrive under their new names', async () => {
    const { ctx } = await newerHost(version);
    const heard = [];
    tack.onAssistantChunk(ctx, (live) => heard.push(live));
    const stopListening = tack.onAssistantChunk(ctx, () => heard.push('after it was stopped'));
    stopListening();
    tack.onCredentialChange(ctx, (ref) => heard.push(ref));
    const [agent, chunk] = [{ session: { id: 's' } }, { type: 'text-delta', index: 0, text: 'a' }];
    for (const frame of [{ type: 'start' }, { type: 'chunk', chunk }, { type: 'end' }])
      ctx.emit('agent/assistant-stream', { agent, frame });
    ctx.emit('credentials/reference-updated', 'TOKEN');
    expect(heard).toEqual([{ sessionId: 's', chunk }, 'TOKEN']);
  });
});

describe('on a fake of DSH 0.2.2', () => {
  test('only the owner reaches a route', async () => {
    const { status, provideConnection } = await serveOne('0.2.2');
    provideConnection();
    expect(await status({ cookie: 'guest' })).toBe(403);
  });

  test("the model is chosen through the agent's own selector", async () => {
    const { ctx } = await newerHost('0.2.2');
    const owned = await tack.createAgent(ctx, { sessionId: 'main', cwd: '/shop', model });
    expect(owned.agent.selected).toEqual(model);
    await owned.selectModel({ ...model, reasoningEffort: 'high' });
    expect(owned.agent.selected.reasoningEffort).toBe('high');
  });

  test("settings are the row's live config, written by the row's id with a revision", async () => {
    const { ctx } = await newerHost('0.2.2');
    const { config, presentations } = provideRowSettings(ctx, 'sample-row', { mode: 'off' });
    const heard = [];
    const section = new tack.SettingsSection(ctx, { namespace: 'sample', rowId: 'sample-row' }, config, () =>
      heard.push(section.values().mode),
    );
    await eventually(() => expect(presentations).toEqual([{ auto: false }]));

    const { revision } = section.read();
    expect(await section.write([{ op: 'set', path: ['mode'], value: 'all' }], revision)).toBe(true);
    expect(await section.write([{ op: 'set', path: ['mode'], value: 'stale' }], revision)).toBe(false);
    expect(heard).toEqual(['off', 'all']);
  });
});

test('a tool result reads the same in both log formats', () => {
  const [source, content] = [{ kind: 'tool', callId: 'c' }, [{ type: 'text', text: 'no' }]];
  const older = {
    role: 'user',
    source,
    content: [{ type: 'tool-result', toolCallId: 'c', isError: true, content }],
  };
  const newer = { role: 'tool', source, toolCallId: 'c', isError: true, content };
  const expected = { callId: 'c', isError: true, content };
  expect([older, newer, tack.personMessage('hi')].map(tack.toolResultOf)).toEqual([
    expected,
    expected,
    undefined,
  ]);
});

test('a missing seam is an error that says what is missing', async () => {
  await expect(tack.openRecords(new Context(), { name: 'x', version: 1, schema: z.any() })).rejects.toThrow(
    'has no storageDomain service',
  );
  expect(() => tack.eventsOf({})).toThrow(tack.MissingSeamError);
});
