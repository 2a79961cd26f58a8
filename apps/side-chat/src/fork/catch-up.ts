/** Tells a chat what main has done since it last looked. The model gets it with the next question. */
import type { Context } from '@deepseek-ai/cordis';
import type { Awake } from '../chats/chat.ts';
import { readMain } from '../chats/logs.ts';
import { catchUpText } from './boundary.ts';
import { behindBy, digestOf } from './digest.ts';

export async function catchUp(ctx: Context, { agent, record, recorder, update }: Awake): Promise<void> {
  const { events } = await readMain(ctx, record.mainId);
  const digest = digestOf(events.slice(record.seen));
  if (digest !== '') await agent.catchUp(catchUpText(digest));
  await update({ seen: events.length });
  recorder.feed.set({ behind: behindBy([]) });
}
