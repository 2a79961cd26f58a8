/** Brings a stored chat back into a feed. It starts no agent. */
import type { Context } from '@deepseek-ai/cordis';
import { storedToolsOf } from '@dsh-tack/host';
import type { Feed } from '../transcript/feed.ts';
import { Recorder } from '../transcript/recorder.ts';
import { setbackRow } from '../transcript/setbacks.ts';
import type { ChatRecord } from './directory.ts';
import { readIfStored } from './logs.ts';

/** Nothing if the log is gone, which the feed then says. */
export async function replayStored(
  ctx: Context,
  record: ChatRecord,
  feed: Feed,
): Promise<Recorder | undefined> {
  const log = await readIfStored(ctx, record.sessionId);
  if (log === undefined) {
    feed.add(setbackRow('log-missing'));
    return undefined;
  }
  const own = log.events.slice(record.inherited);
  const hasCalls = own.some(({ type }) => type === 'tool/call');
  const recorder = new Recorder(feed, log.events.slice(0, record.inherited));
  recorder.replay(own, hasCalls ? await storedToolsOf(ctx, log) : () => undefined);
  return recorder;
}
