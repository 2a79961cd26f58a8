/** Whether a model takes pictures. One that does not say is given them. */
import type { Context } from '@deepseek-ai/cordis';
import { service } from '@dsh-tack/host';
import type { Model } from '../contract.ts';

export async function canSee(
  ctx: Context,
  { provider, model }: Model,
  signal: AbortSignal,
): Promise<boolean> {
  const { inputModalities } = await service(ctx, 'llm').resolveModelInfo(provider, model, signal);
  return inputModalities?.includes('image') ?? true;
}
