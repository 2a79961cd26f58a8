import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { startHost } from '@dsh-tack/testkit';
import { LIB } from './fixtures/boot.ts';

let host;
beforeAll(async () => void (host = await startHost()));
beforeEach(() => void (host.model.script = () => 'OK'));

test('an owned agent has its tools and its own model, and is resumed with its history', async () => {
  const own = await startHost({ script: () => ({ text: ['one ', 'two'] }) });
  const talk = (verb, text) =>
    own.evaluate(
      async (ctx, { lib, verb, text, cwd }) => {
        const tack = await import(lib);
        const streamed = [];
        const owned = await tack[verb](ctx, {
          sessionId: 'owned',
          cwd,
          model: { provider: 'deepseek-official', model: 'deepseek-v4-pro' },
          setup: (agentCtx) =>
            tack.onAssistantChunk(
              agentCtx,
              ({ chunk }) => chunk.type === 'text-delta' && streamed.push(chunk.text),
            ),
        });
        owned.agent.inject(tack.pluginMessage(owned.agent.session, 'sample', 'a note'));
        owned.agent.followup(tack.personMessage(text));
        await owned.agent.whenIdle();
        await owned.flush();
        await owned.dispose();
        const { events } = await tack.readSession(ctx, 'owned');
        const stored = (await tack.listStoredSessions(ctx)).map(({ id }) => id);
        return {
          streamed,
          stored,
          own: tack.currentModel(ctx, events).model,
          default: tack.currentModel(ctx).model,
        };
      },
      { lib: LIB, verb, text, cwd: own.workspace },
    );

  const expected = {
    streamed: ['one ', 'two'],
    stored: ['owned'],
    own: 'deepseek-v4-pro',
    default: 'deepseek-v4-flash',
  };
  expect(await talk('createAgent', 'FIRST')).toEqual(expected);
  await own.restart();
  expect(await talk('resumeAgent', 'SECOND')).toEqual(expected);

  const { body, toolNames } = own.model.requests.at(-1);
  expect(body.model).toBe('deepseek-v4-pro');
  expect(toolNames).toContain('read');
  expect(JSON.stringify(body.messages)).toMatch(/FIRST.*one two.*SECOND/);
});

describe('beside another consumer', () => {
  test('its live agent is never adopted', async () => {
    const session = await host.newSession();
    await session.ask('hello');
    const resuming = host.evaluate(
      async (ctx, { lib, sessionId }) => {
        const tack = await import(lib);
        await tack.resumeAgent(ctx, { sessionId, model: tack.currentModel(ctx) });
      },
      { lib: LIB, sessionId: session.id },
    );
    await expect(resuming).rejects.toThrow(/live|already/);
  });

  /** The rival resumes as a page does. It stays in its setup until our resume has turned to the store. */
  const race = (rivalEnd) =>
    host.evaluate(
      async (ctx, { lib, cwd, rivalEnd }) => {
        const tack = await import(lib);
        const plan = { sessionId: crypto.randomUUID(), cwd, model: tack.currentModel(ctx) };
        const talk = async ({ agent }) => {
          agent.followup(tack.personMessage('hello'));
          await agent.whenIdle();
          await ctx.sessions.flush(agent.session);
        };
        const first = await tack.createAgent(ctx, plan);
        await talk(first);
        await first.dispose();

        const [inSetup, released] = [Promise.withResolvers(), Promise.withResolvers()];
        const rival = ctx.agents.resume({
          resumeSessionId: plan.sessionId,
          agentOptions: plan.model,
          setup: async () => {
            inSetup.resolve();
            await released.promise;
            if (rivalEnd === 'gives up') throw new Error('given up');
          },
        });
        await inSetup.promise;

        const store = ctx.sessionPersistence;
        const drained = () => new Promise(process.nextTick);
        const originals = { append: store.append, load: store.load, prepare: store.prepare };
        for (const name of Object.keys(originals)) {
          store[name] = async (...args) => {
            Object.assign(store, originals);
            // The store does one thing at a time for a session, so a page's read lets the rival finish first.
            if (rivalEnd === 'overtakes') void store.readFrom(plan.sessionId, 0);
            await drained();
            void drained().then(released.resolve);
            return store[name](...args);
          };
        }

        const ends = await Promise.allSettled([tack.resumeAgent(ctx, plan), rival]);
        const winner = ends.find(({ value }) => value)?.value;
        if (winner) await talk(winner);
        const { events } = await store.readFrom(plan.sessionId, 0);
        const [ours, theirs] = ends.map(({ reason }) => reason?.message ?? 'resumed');
        const stored = events.map(({ type }) => type).filter((type) => /^turn\/end|end-seed/.test(type));
        return { ours, theirs, stored };
      },
      { lib: LIB, cwd: host.workspace, rivalEnd },
    );

  test.each([
    ['gives up', { ours: 'resumed', theirs: 'given up' }],
    ['overtakes', { ours: expect.stringContaining('live'), theirs: 'resumed' }],
  ])('when its resume of the same moment %s, one goes on and is stored', async (rivalEnd, ends) => {
    expect(await race(rivalEnd)).toEqual({ ...ends, stored: ['turn/end', 'session/end-seed', 'turn/end'] });
  });
});

test("lineage comes from a plugin first, then from the header, and a user's fork stands alone", async () => {
  host.model.script = ({ prompt, toolResults }) =>
    prompt.includes('DELEGATE') && toolResults.length === 0
      ? { toolCalls: [{ name: 'subagent', arguments: { description: 'Look', prompt: 'look around' } }] }
      : 'OK';
  await host.evaluate(async (ctx, lib) => {
    const { lineageOf, rootSessionOf } = await import(lib);
    globalThis.children = [];
    ctx.on('agent/created', ({ agent: { session } }) => {
      if (session.header.origin)
        globalThis.children.push({ ...lineageOf(ctx, session.id), root: rootSessionOf(ctx, session.id) });
    });
  }, LIB);
  const main = await host.newSession();
  await main.ask('DELEGATE');
  const { sessionId: forkId } = await host.rpc('session.fork', { sessionId: main.id });

  const found = await host.evaluate(
    async (ctx, { lib, mainId, forkId }) => {
      const { answerLineage, lineageOf, rootSessionOf } = await import(lib);
      const parents = { side: mainId, nested: 'side', loopA: 'loopB', loopB: 'loopA' };
      answerLineage(ctx, (id) => parents[id] && { parentId: parents[id], typedByPerson: true });
      return {
        children: globalThis.children,
        fork: lineageOf(ctx, forkId),
        side: lineageOf(ctx, 'side'),
        roots: ['nested', 'loopA'].map((id) => rootSessionOf(ctx, id)),
      };
    },
    { lib: LIB, mainId: main.id, forkId },
  );
  expect(found).toEqual({
    children: [{ parentId: main.id, typedByPerson: false, root: main.id }],
    fork: { typedByPerson: true },
    side: { parentId: main.id, typedByPerson: true },
    roots: [main.id, 'loopA'],
  });
});
