/** Turns the host's request into one HTTP request of the model's protocol, and its reply into the host's chunks. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Context as PiContext, SimpleStreamOptions } from '@earendil-works/pi-ai';
import { normalizeContext } from '@earendil-works/pi-ai/utils/transcript';
import { BoundedMap } from '@dsh-tack/evidence';
import { createLog, streamThroughPi, TranslatedHistory } from '@dsh-tack/host';
import { Refused } from '../access/failures.ts';
import { admitImages } from '../images/outgoing.ts';
import { withWireOrigin } from '../turns/replay.ts';
import { deadlinesOf } from './deadlines.ts';
import { shortenMessageId } from './message-ids.ts';
import { post, type Sender } from './post.ts';
import { piCallFor } from './protocols.ts';
import type { Posting } from './sdk-client.ts';

const MAX_KEPT_HISTORIES = 16;

const histories = new BoundedMap<string, TranslatedHistory>(MAX_KEPT_HISTORIES);

export interface Wire extends Sender {
  /** Sees each event of the reply as Copilot sent it. */
  readonly onEvent: (event: unknown) => void;
}

export async function streamOnWire(
  ctx: Context,
  { reasoningEffort, ...options }: GenerateOptions,
  wire: Wire,
): Promise<AsyncIterable<StreamChunk>> {
  const startedAt = performance.now();
  const images = admitImages(options, wire.model, wire.settings.chatMaxRequestImageBytes);
  const { model, stream, options: protocolOptions } = await piCallFor(wire.model, reasoningEffort);

  const postFor = async (posting: Posting, hostOptions: SimpleStreamOptions): Promise<Response> => {
    const hasImages = images.count > 0;
    // The host's headers name the product.
    const headers = { ...hostOptions.headers, ...(hasImages && { 'copilot-vision-request': 'true' }) };
    try {
      return await post(wire, posting, { headers, hasImages, signal: hostOptions.signal, startedAt });
    } catch (error) {
      if (error instanceof Refused) images.onRefusal(error.refusal);
      throw error;
    }
  };

  const request = {
    ...options,
    messages: images.messages.map(withWireOrigin),
    maxTokens: Math.min(options.maxTokens ?? Infinity, model.maxTokens),
  };
  return streamThroughPi(ctx, request, {
    model,
    history: historyOf(options),
    silenceTimeoutMs: deadlinesOf(wire.settings).silenceMs,
    onReplayLost: (reason) =>
      createLog(ctx).warn(`An earlier reply is sent without its reasoning: ${reason}`),
    send: (context: PiContext, hostOptions: SimpleStreamOptions) =>
      stream(model, normalizeContext(context), {
        ...hostOptions,
        ...protocolOptions,
        onProviderStreamEvent(event) {
          wire.onEvent(event);
          shortenMessageId(event);
        },
        fetch: ((posting: Posting) => postFor(posting, hostOptions)) as never,
      }),
  });
}

function historyOf({ sessionId, purpose }: GenerateOptions): TranslatedHistory | undefined {
  if (sessionId === undefined || purpose !== undefined) return undefined;
  const history = histories.get(sessionId) ?? new TranslatedHistory();
  histories.set(sessionId, history);
  return history;
}
