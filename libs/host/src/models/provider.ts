/**
 * Offers models to the host under one route.
 * The adapter extends the running host's own base class, because later hosts call methods that only it has.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { LlmAdapter, LlmFailure } from '@deepseek-ai/dsh-llm';

export interface ModelProvider extends Pick<LlmAdapter, 'listModels' | 'resolveModel' | 'stream'> {
  readonly route: string;
  readonly name: string;
}

/** A failure whose code the host acts on: it retries some, and compacts the history for one. */
export class ModelFailure extends Error {
  override readonly name = 'ModelFailure';
  readonly code: string;
  readonly failure: LlmFailure;

  constructor(failure: LlmFailure) {
    super(failure.message);
    this.code = failure.code;
    this.failure = failure;
  }
}

/** Gives a function that makes open model pickers read the list again. */
export async function registerProvider(ctx: Context, provider: ModelProvider): Promise<() => void> {
  const host = await import('@deepseek-ai/dsh-llm');

  class Adapter extends host.LlmAdapter {
    override providerInfo: LlmAdapter['providerInfo'] = (id) => ({ id, name: provider.name });
    override listModels: LlmAdapter['listModels'] = (route) => provider.listModels(route);
    override stream: LlmAdapter['stream'] = (options) => provider.stream(options);

    // Outside a stream, the host keeps the code of its own error class only.
    override resolveModel: LlmAdapter['resolveModel'] = (...request) =>
      provider.resolveModel(...request).catch((error: unknown) => {
        throw error instanceof ModelFailure
          ? new host.LlmError(error.message, error.code, error.failure)
          : error;
      });
  }

  const registration = ctx.llm.registerAdapter([provider.route], new Adapter());
  let announce = (): void => registration.replace([provider.route]);
  ctx.effect(() => () => (announce = () => undefined));
  return () => announce();
}
