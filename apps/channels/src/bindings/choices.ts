/** The workspaces, models and permission presets that this host has. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-permission-presets';
import type {} from '@deepseek-ai/dsh-workspace';
import type { Choices, Model } from '../contract.ts';

export async function listChoices(ctx: Context): Promise<Choices> {
  const models = await Promise.all(ctx.llm.listProviders().map(({ id }) => modelsOf(ctx, id)));
  return {
    workspaces: (ctx.get('workspaceRegistry')?.list() ?? []).map(({ path }) => path),
    models: models.flat(),
    permissionPresets: permissionPresetsOf(ctx),
  };
}

/** A provider that is unknown, signed out or unreachable offers none. */
export async function modelsOf(ctx: Context, provider: string): Promise<Model[]> {
  const models = await ctx.llm.listModels(provider).catch(() => []);
  return models.map(({ id }) => ({ provider, model: id }));
}

export function permissionPresetsOf(ctx: Context): readonly string[] {
  return ctx.get('permissionPresets')?.names ?? [];
}
