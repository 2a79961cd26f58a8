/** What a side chat stores before its first question, and how far its usage is from the provider's. */
import { glob, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { eventually, type TestHost, type TestSession } from '@dsh-tack/testkit';
import type { Measurement } from '../../measurement.ts';

const LOOKS = 5;
/** With 300 chunks an answer, the chat has over 2,000 events of its own. */
const TURNS = 8;
const CHUNKS = 300;
const CHARACTERS_PER_TOKEN = 4;

interface View {
  readonly activity: string;
  readonly usage: Readonly<Record<'uncachedInputTokens' | 'cacheReadTokens' | 'outputTokens', number>>;
}

export async function measureAccounts(
  host: TestHost,
  main: TestSession,
  size: string,
): Promise<Measurement[]> {
  const chat = { chatId: crypto.randomUUID(), mainId: main.id };
  const before = await storedBytes(host);
  for (let look = 0; look < LOOKS; look += 1) {
    await host.call('side-chat/preview', { mainId: main.id });
    await host.call('side-chat/complete', { ...chat, trigger: '/', query: '' });
    await viewOf(host, chat.chatId);
  }
  const after = await storedBytes(host);

  // The scripted model reports a token for every four characters of a request, and one for each of these chunks.
  let reported = 0;
  host.model.script = ({ body }) => {
    reported += Math.ceil(JSON.stringify(body).length / CHARACTERS_PER_TOKEN) + CHUNKS;
    return { text: Array<string>(CHUNKS).fill('abc ') };
  };
  for (let turn = 0; turn < TURNS; turn += 1) {
    await host.call('side-chat/send', { ...chat, questionId: crypto.randomUUID(), text: 'And then?' });
  }
  const { usage } = await eventually(async () => {
    const view = await viewOf(host, chat.chatId);
    if (view?.activity !== 'idle') throw new Error('The chat is still answering.');
    return view;
  });
  await host.call('side-chat/delete', { chatId: chat.chatId });
  const error = Math.abs(usage.uncachedInputTokens + usage.cacheReadTokens + usage.outputTokens - reported);

  return [
    {
      name: `Stored after looking ${LOOKS} times without sending, ${size} (against before)`,
      ours: after,
      baseline: before,
      unit: 'bytes',
      target: 1,
    },
    {
      name: `Usage reported by the model plus our error, ${size} (against the reported)`,
      ours: reported + error,
      baseline: reported,
      unit: 'tokens',
      target: 1,
    },
  ];
}

async function viewOf(host: TestHost, chatId: string): Promise<View | undefined> {
  const frame = (await host.call('side-chat/poll', { chats: [{ chatId }] })) as {
    updates: { update: { view: View } }[];
  };
  return frame.updates[0]?.update.view;
}

async function storedBytes(host: TestHost): Promise<number> {
  await host.evaluate((ctx) =>
    Promise.all(ctx.sessions.list().map((session) => ctx.sessions.flush(session))),
  );
  const paths = await Array.fromAsync(
    glob(['sessions/*/*/*', 'storages/side_chats.json'], { cwd: host.home }),
  );
  const sizes = await Promise.all(paths.map(async (path) => (await stat(join(host.home, path))).size));
  return sizes.reduce((total, size) => total + size, 0);
}
