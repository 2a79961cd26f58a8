/** One request with the hosted tool, held against the caps and written to the ledger. It is never sent again. */
import { ModelFailure } from '@dsh-tack/host';
import type { CopilotApi } from '../access/copilot-api.ts';
import { asModelFailure, Refused } from '../access/failures.ts';
import { requestIdOf } from '../access/refusal.ts';
import type { CopilotModel } from '../models/model.ts';
import type { Credits, Outcome, Turn } from '../turns/call.ts';
import { batchesIn } from '../wire/event-stream.ts';
import { NOT_SEARCHED, Reply, type Item } from './reply.ts';

export interface RequestParts {
  readonly api: CopilotApi;
  readonly credits: Credits;
}

const INSTRUCTIONS =
  'Search the web for the user’s query. Answer briefly from what you find, and cite each page that you rely on.';
const MAX_OUTPUT_TOKENS = 4096;

export async function requestSearch(
  { api, credits }: RequestParts,
  turn: Turn,
  model: CopilotModel,
  query: string,
  signal: AbortSignal,
): Promise<readonly Item[]> {
  signal.throwIfAborted();
  const call = { turn, model, purpose: 'search', initiator: 'agent' } as const;
  const meter = await credits.admit(call);
  const reply = new Reply();
  let outcome: Outcome = { delivery: 'unsent', requestId: undefined, headers: undefined };
  try {
    const response = await api.send(turn.account, {
      method: 'POST',
      path: '/responses',
      headers: {
        'content-type': 'application/json',
        'openai-intent': 'conversation-edits',
        'x-initiator': call.initiator,
      },
      body: JSON.stringify(bodyOf(model, query, turn.settings.includeSources)),
      signal,
      idleTimeoutMs: Math.max(turn.settings.idleTimeoutMs, turn.settings.probeTimeoutMs),
      onSending: () => meter.onSending(),
      onDelivery: (delivery, headers) =>
        (outcome = { delivery, headers, requestId: headers && requestIdOf(headers) }),
    });
    for await (const events of batchesIn(response)) {
      for (const { data } of events) meter.read(reply.read(data));
      if (reply.hasEnded) break;
    }
    return reply.searchedItems();
  } catch (error) {
    throw asModelFailure(error);
  } finally {
    await meter.settle(outcome);
  }
}

/** What a failure says against the model's ability to search. A passing fault says nothing. */
export function objectionIn(error: unknown): string | undefined {
  if (error instanceof Refused && error.code === 'INVALID_REQUEST' && error.refusal.status === 400) {
    return error.refusal.text || 'refused';
  }
  return error instanceof ModelFailure && error.code === NOT_SEARCHED
    ? 'answered without searching'
    : undefined;
}

function bodyOf({ id, efforts, outputTokens }: CopilotModel, query: string, includeSources: boolean): object {
  return {
    model: id,
    instructions: INSTRUCTIONS,
    input: [{ role: 'user', content: [{ type: 'input_text', text: query }] }],
    tools: [{ type: 'web_search' }],
    tool_choice: 'required',
    ...(includeSources && { include: ['web_search_call.action.sources'] }),
    // The hosted tool is refused at the efforts below this one.
    ...(efforts.some((effort) => effort.id === 'low') && { reasoning: { effort: 'low' } }),
    max_output_tokens: Math.min(MAX_OUTPUT_TOKENS, outputTokens ?? Infinity),
    store: false,
    stream: true,
  };
}
