/** What a chat's first question sets off: the fork of main, and the record of it. Main is only read. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-session-title';
import { currentModel, RouteError } from '@dsh-tack/host';
import type { Question } from '../contract.ts';
import { seedOf } from '../fork/seed.ts';
import { oneLine } from '../transcript/excerpt.ts';
import type { Feed } from '../transcript/feed.ts';
import type { ChatRecord, Directory } from './directory.ts';
import { readIfStored } from './logs.ts';
import { SideAgent } from './side-agent.ts';

const MAX_TITLE_LENGTH = 80;

export async function forkMain(
  ctx: Context,
  directory: Directory,
  feed: Feed,
  { chatId, mainId, text }: Question,
): Promise<SideAgent> {
  const main = await readIfStored(ctx, mainId);
  if (main === undefined) {
    throw new RouteError(
      'no-main',
      'The main session was not found. Open another session and ask there.',
      404,
    );
  }

  const seed = seedOf(main.events);
  const record: ChatRecord = {
    // Not the chat's id: a failed fork can leave a session behind, and its retry needs a new one.
    sessionId: `side-chat-${crypto.randomUUID()}`,
    inherited: seed.events.length,
    model: currentModel(ctx, main.events),
    title: oneLine(text, MAX_TITLE_LENGTH),
    mainId,
    mainTitle: main.events.findLast((event) => event.type === 'session/title')?.data.title ?? null,
    askedAt: Date.now(),
  };

  // The record goes first, so that no crash leaves a hidden copy of main that nothing leads to.
  await directory.add(chatId, record);
  try {
    return await SideAgent.fork(ctx, record, feed, { header: main.header, ...seed });
  } catch (error) {
    await directory.remove(chatId);
    throw error;
  }
}
