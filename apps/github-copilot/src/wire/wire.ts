/** Turns the host's request into one HTTP request of the model's protocol, and its reply into the host's chunks. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Context as PiContext, SimpleStreamOptions } from '@earendil-works/pi-ai';
import { normalizeContext } from '@earendil-works/pi-ai/utils/transcript';
import { createLog, streamThroughPi } from '@dsh-tack/host';
import type { CopilotRequest } from '../access/copilot-api.ts';
import type { CopilotModel } from '../models/model.ts';
import { ROUTE } from '../models/picker.ts';
import { piCallFor } from './protocols.ts';
import { withWireOrigin } from '../turns/replay.ts';

/** A reply whose bytes keep coming but hold no output is given up after this long. */
const SILENCE_TIMEOUT_MS = 10 * 60_000;

/** The vendors' SDKs add headers from the environment, such as an OpenAI project, that GitHub must not get. */
const FORWARDED_HEADERS = [
  'accept',
  'anthropic-beta',
  'anthropic-version',
  'content-type',
  'copilot-vision-request',
  'openai-intent',
  'user-agent',
];

export interface Wire {
  readonly model: CopilotModel;
  readonly maxRequestImageBytes: number;
  readonly send: (request: CopilotRequest) => Promise<Response>;
  /** Sees each event of the reply as Copilot sent it. */
  readonly onEvent: (event: unknown) => void;
}

export async function streamOnWire(
  ctx: Context,
  { reasoningEffort, ...options }: GenerateOptions,
  wire: Wire,
): Promise<AsyncIterable<StreamChunk>> {
  const { model, stream, options: protocolOptions } = await piCallFor(wire.model, reasoningEffort);
  const request = {
    ...options,
    messages: options.messages.map(withWireOrigin),
    maxTokens: Math.min(options.maxTokens ?? Infinity, model.maxTokens),
  };
  return streamThroughPi(ctx, request, {
    model,
    silenceTimeoutMs: SILENCE_TIMEOUT_MS,
    maxRequestImageBytes: wire.maxRequestImageBytes,
    onReplayLost: (reason) =>
      createLog(ctx).warn(`An earlier reply is sent without its reasoning: ${reason}`),
    send: (context: PiContext, hostOptions: SimpleStreamOptions) =>
      stream(model, normalizeContext(withProvider(context, model.provider)), {
        ...hostOptions,
        ...protocolOptions,
        onProviderStreamEvent: wire.onEvent,
        fetch: (url, init) => wire.send(requestOf(url as string, init ?? {}, context)),
      }),
  });
}

/** pi-ai sends reasoning back only for replies of the provider that it is calling, and knows ours by another name. */
function withProvider(context: PiContext, provider: string): PiContext {
  const messages = context.messages.map((message) =>
    message.role === 'assistant' && message.provider === ROUTE ? { ...message, provider } : message,
  );
  return { ...context, messages };
}

function requestOf(url: string, { headers, body, signal }: RequestInit, context: PiContext): CopilotRequest {
  const { pathname, search } = new URL(url);
  return {
    method: 'POST',
    path: pathname + search,
    headers: forwarded(headers as Headers),
    body: body as string,
    imageBytes: () => imageBytesIn(context),
    signal,
  };
}

function forwarded(headers: Headers): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const name of FORWARDED_HEADERS) {
    const value = headers.get(name);
    if (value !== null) kept[name] = value;
  }
  return kept;
}

function imageBytesIn({ messages }: PiContext): number {
  let bytes = 0;
  for (const { content } of messages) {
    if (typeof content === 'string') continue;
    for (const block of content) if (block.type === 'image') bytes += block.data.length;
  }
  return bytes;
}
