/** Which model a past turn ran on, from that turn's own events. Neither other turns nor today's picker count. */
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { evidenceOn } from '../turns/replay.ts';
import type { Attribution } from './contract.ts';
import { ROUTE } from './picker.ts';

/** Null for a turn that had nothing to do with Copilot. */
export function attributionOf(events: readonly SessionEvent[], messageId: string): Attribution | null {
  const at = events.findIndex(
    (event) => event.type === 'assistant/message' && event.data.message.id === messageId,
  );
  if (at < 0) return { kind: 'unknown' };
  const start = events.findLastIndex(({ type }, index) => index < at && type === 'turn/start');
  const end = events.findIndex(({ type }, index) => index > at && type === 'turn/start');
  const turn = events.slice(Math.max(0, start), end < 0 ? undefined : end);

  const replies = turn.flatMap((event) => (event.type === 'assistant/message' ? [event.data.message] : []));
  const recorded = replies.flatMap((reply) => evidenceOn(reply) ?? []);
  if (recorded[0] !== undefined) {
    return {
      kind: 'recorded',
      models: [...new Set(recorded.map(({ model }) => model))],
      incomplete: recorded.length < replies.length || turn.some(isFailure),
      selection: recorded[0].selection,
    };
  }
  const asked = replies.findLast(({ source }) => source.provider === ROUTE);
  return asked ? { kind: 'requested', requested: asked.source.model } : null;
}

function isFailure(event: SessionEvent): boolean {
  if (event.type === 'turn/end')
    return event.data.reason.kind === 'error' || event.data.reason.kind === 'aborted';
  return (
    event.type === 'assistant/chunk' &&
    event.data.chunk.type === 'finish' &&
    event.data.chunk.reason.kind === 'error'
  );
}
