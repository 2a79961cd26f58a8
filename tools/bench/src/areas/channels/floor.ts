/** The least that a durable reply can cost: a bare turn with its flush, four durable writes and one loopback round trip. */
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-storage-domain';
import { sendJson, serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest, type TestHost } from '@dsh-tack/testkit';
import type { Sample } from '../../measurement.ts';
import { TASK } from './bound-host.ts';

/** Timed inside the host, so the way there and back is no part of it. */
export async function floorOf(host: TestHost): Promise<Sample> {
  const peer = await serveOnLoopback((_, response) => sendJson(response, 200, {}));
  afterTest(() => peer.close());
  const session = await host.newSession();

  return () =>
    host.evaluate(
      async (ctx, { sessionId, url, text }) => {
        const agent = ctx.agents.get(sessionId);
        if (agent === undefined) throw new Error('The session is not live.');
        const domain = await ctx.storageDomain.open({
          name: 'floor',
          version: 1,
          tables: { rows: { valueSchema: { parse: (value: unknown) => value } as never } },
        });

        const start = performance.now();
        agent.followup({
          id: crypto.randomUUID() as MessageId,
          role: 'user',
          content: [{ type: 'text', text }],
          source: { kind: 'user' },
        });
        await agent.whenIdle();
        await ctx.sessions.flush(agent.session);
        for (let write = 0; write < 4; write += 1) await domain.table('rows').put('row', { write });
        await (await fetch(url, { method: 'POST', body: '{}' })).json();
        const elapsed = performance.now() - start;

        await domain.close();
        return elapsed;
      },
      { sessionId: session.id, url: peer.url, text: TASK },
    );
}
