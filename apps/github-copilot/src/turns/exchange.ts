/** One call to Copilot, from the check of the caps to its line in the ledger and its report. */
import type { Context } from '@deepseek-ai/cordis';
import type { FinishReason, GenerateOptions, StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm';
import { onFirstUse } from '@dsh-tack/host';
import type { CopilotApi } from '../access/copilot-api.ts';
import type { CreditsEvidence } from '../credits/contract.ts';
import type { SelectionEvidence } from '../models/contract.ts';
import { Attempt, explainThrown } from '../wire/attempt.ts';
import { endingOf, type Activity } from './activity.ts';
import type { Call, Continuation, Credits, Finish, Models } from './call.ts';
import { evidenceOf } from './evidence.ts';
import { ReasoningTokens } from './reasoning-tokens.ts';
import { stamped } from './replay.ts';

export interface ExchangeParts {
  readonly api: CopilotApi;
  readonly models: Models;
  readonly credits: Credits;
  readonly activity: Activity;
  readonly continuation: Continuation;
}

export interface Plan {
  readonly call: Call;
  readonly request: GenerateOptions;
  /** For a reply that the host may store. */
  readonly selection?: SelectionEvidence;
  /** Runs if Copilot took the call, however it went on. */
  readonly onAccepted?: () => void;
}

const loadWire = onFirstUse(() => import('../wire/wire.ts'));

/** It takes the plan as a function, since a generator around this one would slow every chunk. */
export async function* exchange(
  ctx: Context,
  { api, models, credits, activity, continuation }: ExchangeParts,
  plan: () => Plan | Promise<Plan>,
): AsyncGenerator<StreamChunk> {
  const [{ call, request, selection, onAccepted }, { streamOnWire }] = await Promise.all([
    plan(),
    loadWire(),
  ]);
  const { account, settings } = call.turn;
  const meter = await credits.admit(call);
  const startedAt = performance.now();
  const reasoning = new ReasoningTokens();
  const attempt = new Attempt((request) =>
    api.send(account, {
      ...request,
      headers: { ...request.headers, 'x-initiator': call.initiator },
      onSending() {
        request.onSending?.();
        meter.onSending();
      },
    }),
  );

  // The finish is held back until the charge is on disk, since a headless host exits right after it.
  let replayState: Finish['replayState'];
  let reason: FinishReason | undefined;
  let usage: TokenUsage | undefined;
  let cost: CreditsEvidence;
  try {
    const chunks = await streamOnWire(ctx, request, {
      model: call.model,
      settings,
      send: attempt.send,
      onEvent(event) {
        meter.read(event);
        reasoning.read(event);
      },
    });
    for await (const chunk of chunks) {
      if (chunk.type === 'finish') ({ reason, replayState } = chunk);
      else yield chunk.type === 'usage' ? { ...chunk, usage: (usage = reasoning.addTo(chunk.usage)) } : chunk;
    }
    if (reason?.kind === 'error') reason = { ...reason, failure: await attempt.explain(reason.failure) };
  } catch (error) {
    const failure = explainThrown(error, settings);
    reason = { kind: 'error', failure: failure.failure };
    throw failure;
  } finally {
    if (attempt.delivery === 'sent') onAccepted?.();
    if (attempt.error) models.onFailure(call, attempt.error);
    cost = await meter.settle(attempt);
    const durationMs = performance.now() - startedAt;
    activity.emit('call', { ...endingOf(reason, request.signal), call, usage, durationMs });
  }

  if (reason === undefined) return;
  if (reason.kind === 'error')
    reason = { ...reason, failure: await continuation.onFailure(call, reason.failure) };
  yield {
    type: 'finish',
    reason,
    ...(replayState && selection && { replayState: stamped(replayState, evidenceOf(call, selection, cost)) }),
  };
}
