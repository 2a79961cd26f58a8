import { expect, test } from '@jest/globals';
import { startHost } from '@dsh-tack/testkit';
import { LIB } from './fixtures/boot.ts';

test('an owned agent has its tools and its own model, and is resumed with its history', async () => {
  const host = await startHost({ script: () => ({ text: ['one ', 'two'] }) });
  const talk = (verb, text) =>
    host.evaluate(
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
      { lib: LIB, verb, text, cwd: host.workspace },
    );

  const expected = {
    streamed: ['one ', 'two'],
    stored: ['owned'],
    own: 'deepseek-v4-pro',
    default: 'deepseek-v4-flash',
  };
  expect(await talk('createAgent', 'FIRST')).toEqual(expected);
  await host.restart();
  expect(await talk('resumeAgent', 'SECOND')).toEqual(expected);

  const { body, toolNames } = host.model.requests.at(-1);
  expect(body.model).toBe('deepseek-v4-pro');
  expect(toolNames).toContain('read');
  expect(JSON.stringify(body.messages)).toMatch(/FIRST.*one two.*SECOND/);
});

test("another consumer's live agent is never adopted", async () => {
  const host = await startHost();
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

test("lineage comes from a plugin first, then from the header, and a user's fork stands alone", async () => {
  const host = await startHost({
    script: ({ prompt, toolResults }) =>
      prompt.includes('DELEGATE') && toolResults.length === 0
        ? { toolCalls: [{ name: 'subagent', arguments: { description: 'Look', prompt: 'look around' } }] }
        : 'OK',
  });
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
