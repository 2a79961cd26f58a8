/** Describes a model and an effort to pi-ai, which speaks the three protocols. Each is loaded on first use. */
import type { Api, Model, SimpleStreamOptions, StreamFunction } from '@earendil-works/pi-ai';
import { onFirstUse } from '@dsh-tack/host';
import type { CopilotModel, Effort, Protocol } from '../models/model.ts';
import { ROUTE } from '../models/picker.ts';

/** For a model that states no output limit. Messages needs one, and no known model has less. */
const SAFE_OUTPUT_TOKENS = 4096;

interface Dialect {
  readonly api: Api;
  readonly load: () => Promise<{ streamSimple: unknown }>;
  readonly compat: (effort: Effort | undefined) => object;
  readonly extraFields?: object;
}

const DIALECTS: Readonly<Record<Protocol, Dialect>> = {
  chat: {
    api: 'openai-completions',
    load: onFirstUse(() => import('@earendil-works/pi-ai/api/openai-completions')),
    compat: () => ({ supportsStore: false, supportsDeveloperRole: false }),
  },
  responses: {
    api: 'openai-responses',
    load: onFirstUse(() => import('@earendil-works/pi-ai/api/openai-responses')),
    compat: () => ({}),
    // A model reasons at its default effort too, and pi-ai asks for that reasoning only with a chosen one.
    extraFields: { include: ['reasoning.encrypted_content'] },
  },
  messages: {
    api: 'anthropic-messages',
    load: onFirstUse(() => import('@earendil-works/pi-ai/api/anthropic-messages')),
    compat: (effort) => ({
      forceAdaptiveThinking: effort?.budget === undefined,
      supportsEagerToolInputStreaming: false,
    }),
  },
};

export interface PiCall {
  readonly model: Model<Api>;
  readonly options: SimpleStreamOptions;
  readonly stream: StreamFunction<Api, SimpleStreamOptions>;
}

export async function piCallFor(model: CopilotModel, effortId: string | undefined): Promise<PiCall> {
  const { api, load, compat, extraFields } = DIALECTS[model.protocol];
  // Messages has no label for not thinking.
  const wanted = model.protocol === 'messages' && effortId === 'none' ? undefined : effortId;
  const effort = model.efforts.find(({ id }) => id === wanted);
  const { windowTokens = 0, promptTokens = windowTokens, outputTokens = SAFE_OUTPUT_TOKENS } = model;
  return {
    stream: (await load()).streamSimple as PiCall['stream'],
    model: {
      id: model.id,
      name: model.name,
      api,
      // pi-ai sends reasoning back only for replies of the provider that it is calling.
      provider: ROUTE,
      // It learns neither the host nor the token.
      baseUrl: 'https://copilot.invalid',
      input: model.vision ? ['text', 'image'] : ['text'],
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
      // pi-ai measures the prompt and shrinks the output limit to what it leaves of the window. With 0, it does neither.
      contextWindow: promptTokens + outputTokens > windowTokens ? windowTokens : 0,
      maxTokens: outputTokens,
      reasoning: model.efforts.length > 0,
      // pi-ai knows a fixed set of levels. One of them carries the chosen label, so that any label works.
      thinkingLevelMap: { off: null, high: effort?.id ?? null },
      compat: compat(effort),
    },
    options: {
      apiKey: 'unused',
      ...(effort && { reasoning: 'high' }),
      ...(effort?.budget !== undefined && { thinkingBudgets: { high: effort.budget } }),
      onPayload: (payload) => ({ ...(payload as object), ...extraFields }),
    },
  };
}
