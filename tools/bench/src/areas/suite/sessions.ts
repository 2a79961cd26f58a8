/** Sessions with a past. */
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type { TestHost, TestSession } from '@dsh-tack/testkit';
import { takeTurn } from './interfaces.ts';

const SCRIPTED = ['deepseek-official', 'deepseek-v4-flash'] as const;

/** It holds these messages and then one turn, with the Copilot model if one is named. */
export async function sessionWith(
  host: TestHost,
  messages: readonly string[],
  copilotModel?: string,
): Promise<TestSession> {
  const session = await host.newSession();
  if (copilotModel !== undefined) {
    await session.selectModel('copilot', copilotModel);
    // A choice also becomes the default, which other probes rely on.
    await (await host.newSession()).selectModel(...SCRIPTED);
  }
  // A title would be asked for beside the first turn, and could end inside a timed job.
  await host.rpc('session.rename', { sessionId: session.id, title: 'Probe' });
  await addMessages(host, session, messages);
  await takeTurn(host, session, 'Hello');
  return session;
}

export async function addMessages(
  host: TestHost,
  session: TestSession,
  messages: readonly string[],
): Promise<void> {
  await host.evaluate(
    (ctx, { id, texts }) => {
      for (const text of texts) {
        ctx.sessions.get(id)?.append(
          'user/message',
          {
            ...{ id: crypto.randomUUID() as MessageId, role: 'user', source: { kind: 'user' } },
            content: [{ type: 'text', text }],
          },
          { surfaceOp: 'append' },
        );
      }
    },
    { id: session.id, texts: messages },
  );
}
