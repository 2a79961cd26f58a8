/**
 * Runs one request through the host's own translation to and from pi-ai, with a transport of the caller's.
 * The host's messages, images and replay data change shape between versions, and this way it converts them.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import type { PiAiAdapterOptions } from '@deepseek-ai/dsh-llm-pi-ai';
import { onFirstUse } from '../plugin/on-first-use.ts';
import { LostImages, type PiMessage } from './lost-images.ts';
import { TranslatedHistory } from './translated-history.ts';

export interface PiTransport {
  /** A pi-ai model. */
  readonly model: { readonly id: string; readonly provider: string };
  /** Takes pi-ai's context and options, and gives its events. It does its own authentication. */
  readonly send: (context: never, options: never) => AsyncIterable<unknown>;
  readonly silenceTimeoutMs: number;
  /** The same object for each request of one conversation. */
  readonly history?: TranslatedHistory | undefined;
  readonly onReplayLost: (reason: string) => void;
}

const loadAdapter = onFirstUse(() => import('@deepseek-ai/dsh-llm-pi-ai'));

const nothing = (): Promise<undefined> => Promise.resolve(undefined);

/** Required from DSH 0.1.1. Nothing is stored or found there, so no key of another provider can be picked up. */
const LATER_OPTIONS = {
  auth: {
    credentials: { read: nothing, list: () => Promise.resolve([]), modify: nothing, delete: nothing },
    authContext: { env: nothing, fileExists: () => Promise.resolve(false) },
  },
  resolveImageAccess: () => undefined,
};

const LATER_PROFILE = {
  modelErrors: new Map(),
  requestImagePixelBudget: 2048 * 2048,
  requestImageMaxBytes: 1024 * 1024,
};

export async function streamThroughPi(
  ctx: Context,
  options: GenerateOptions,
  transport: PiTransport,
): Promise<AsyncIterable<StreamChunk>> {
  const { PiAiAdapter } = await loadAdapter();
  const { model, history = new TranslatedHistory() } = transport;
  const { provider } = model;
  const lost = new LostImages();
  const { messages, complete } = history.shorten(options.messages);
  let hasImages = false;
  const send = (_model: unknown, context: { messages: PiMessage[] }, piOptions: never): unknown => {
    // Images are not kept, since their data is large and the session does not hold it anyway.
    const whole = { ...context, messages: complete(lost.notedIn(context.messages), !hasImages) };
    return transport.send(whole as never, piOptions);
  };

  const profile = {
    ...LATER_PROFILE,
    provider,
    displayName: provider,
    streamIdleTimeoutMs: transport.silenceTimeoutMs,
    // The caller has chosen the images already.
    maxRequestImageBytes: Number.MAX_SAFE_INTEGER,
    configuredMaxTokens: new Map(),
    piProvider: {
      id: provider,
      name: provider,
      auth: { apiKey: { name: provider, resolve: () => Promise.resolve({ auth: {}, source: provider }) } },
      getModels: () => [model],
      stream: send,
      streamSimple: send,
    },
  };
  const profiles = new Map([[provider, profile]]) as unknown as ReturnType<PiAiAdapterOptions['profiles']>;

  return new PiAiAdapter({
    ...LATER_OPTIONS,
    profiles: () => profiles,
    resolveApiKey: nothing,
    resolveAttachments: () => {
      hasImages = true;
      return lost.toleratedBy(ctx.get('attachments'));
    },
    onReplayDegrade: ({ reason }) => transport.onReplayLost(reason),
  }).stream({ ...options, messages, provider, model: model.id });
}
