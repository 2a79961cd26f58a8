/** Answers the host's request for a summary: in one call where that fits, else in parts, and never with a piece. */
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Budget } from '../budget/budget.ts';
import { tokensOf } from '../budget/estimate.ts';
import { endingOf, type Activity, type Ending } from '../turns/activity.ts';
import { ByMessage } from '../turns/by-message.ts';
import type { Call } from '../turns/call.ts';
import { Calls, type Reply, type Send } from './calls.ts';
import { InParts } from './in-parts.ts';
import { shareThatFits } from './overflow.ts';
import { keepProgress, resumeOrBegin } from './progress.ts';
import { withEffort } from './requests.ts';

export interface CompactionParts {
  readonly budget: Budget;
  readonly activity: Activity;
  readonly send: Send;
}

export async function* compact(
  call: Call,
  request: GenerateOptions,
  { budget, activity, send }: CompactionParts,
): AsyncGenerator<StreamChunk> {
  const [id, startedAt, calls] = [crypto.randomUUID(), performance.now(), new Calls(send)];
  const report = (stage: Ending | { state: 'started' | 'parts' }): void => {
    const counts = { calls: calls.begun, callsEnded: calls.ended, durationMs: performance.now() - startedAt };
    activity.emit('compaction', { ...stage, ...counts, id, turn: call.turn });
  };

  report({ state: 'started' });
  const { reason, text } = await summarise(call, withEffort(request, call), budget, calls, () =>
    report({ state: 'parts' }),
  );
  report(endingOf(reason, request.signal));

  if (reason.kind === 'stop') {
    ByMessage.forgetAll();
    yield { type: 'block-start', index: 0, blockType: 'text' };
    yield { type: 'text-delta', index: 0, text };
    yield { type: 'block-end', index: 0, block: { type: 'text', text } };
  }
  if (calls.usage) yield { type: 'usage', usage: calls.usage };
  yield { type: 'finish', reason };
}

async function summarise(
  call: Call,
  whole: GenerateOptions,
  budget: Budget,
  calls: Calls,
  onPart: () => void,
): Promise<Reply> {
  const { automaticRecovery, sessionCreditCap, dailyCreditCap } = call.turn.settings;
  const history = whole.messages.slice(0, -1);
  if (!automaticRecovery || history.length === 0) return calls.make(whole);

  const estimated = tokensOf(whole);
  let room = budget.roomFor(call, whole, estimated);
  if (estimated <= room) {
    const reply = await calls.make(whole);
    const share = shareThatFits(reply);
    if (share === undefined) return reply;
    room = share * estimated;
  }

  calls.onChange = onPart;
  // A cap is checked before each call, so calls side by side could all pass it.
  const oneAtATime = typeof (sessionCreditCap ?? dailyCreditCap) === 'number';
  const progress = resumeOrBegin(history);
  const inParts = new InParts({ whole, calls, room, oneAtATime }, progress.units);
  const reply = await inParts.summarise();
  if (reply.reason.kind !== 'stop') keepProgress({ ...progress, units: inParts.units });
  return reply;
}
