/** Side chats as the probes start them. */
import { eventually, type TestHost, type TestSession } from '@dsh-tack/testkit';
import { sessionWith } from '../../sessions.ts';

export function mainWith(host: TestHost, past: readonly string[] = []): Promise<TestSession> {
  host.model.script = () => 'OK';
  return sessionWith(host, past);
}

/** Starts a chat, and gives its id once it has answered and its agent is released. */
export async function ask(
  host: TestHost,
  main: TestSession,
  text: string,
  more: object = {},
): Promise<string> {
  const chatId = crypto.randomUUID();
  await host.call('side-chat/send', {
    chatId,
    mainId: main.id,
    questionId: crypto.randomUUID(),
    text,
    ...more,
  });
  await released(host);
  return chatId;
}

export function released(host: TestHost): Promise<void> {
  return eventually(() =>
    host.evaluate(async (ctx) => {
      const forks = (): ReturnType<typeof ctx.agents.list> =>
        ctx.agents.list().filter(({ session }) => session.header.origin === 'subagent');
      for (const fork of forks()) await fork.whenIdle();
      if (forks().length > 0) throw new Error('A fork is still live.');
    }),
  );
}

export function newestFork(host: TestHost): Promise<string> {
  return host.evaluate(async (ctx) => {
    const forks = (await ctx.sessionPersistence.list()).filter(({ origin }) => origin === 'subagent');
    return forks.toSorted((left, right) => right.createdAt - left.createdAt)[0]?.id ?? '';
  });
}
