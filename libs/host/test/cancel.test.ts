import { expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import { LIB } from './fixtures/boot.ts';

test('a turn that is cancelled before the model has answered still ends in the log', async () => {
  const host = await startHost({ script: () => new Promise(() => undefined) });
  const session = await host.newSession();
  await session.send('hello');
  await eventually(() => expect(host.model.requests).toHaveLength(1));

  await host.evaluate(
    async (ctx, { lib, id }) => (await import(lib)).cancelAgent(ctx.agents.get(id), 'user'),
    {
      lib: LIB,
      id: session.id,
    },
  );
  expect((await session.finishedTurn()).reason).toEqual({ kind: 'aborted', reason: { kind: 'user' } });
});
