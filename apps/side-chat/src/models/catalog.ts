/** The models that a chat can choose from. A provider that fails leaves the others. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-llm';
import { safeMessage } from '@dsh-tack/credentials';
import { service } from '@dsh-tack/host';
import type { ModelList, ModelOption } from '../replies.ts';

export async function listModels(ctx: Context): Promise<ModelList> {
  const llm = service(ctx, 'llm');
  const lists = await Promise.all(
    llm.listProviders().map(async ({ id: provider, name: providerName }): Promise<ModelList> => {
      const optionOf = async ({ id: model, name }: { id: string; name: string }): Promise<ModelOption> => {
        const { reasoning } = await llm.resolveModelInfo(provider, model);
        const efforts = reasoning?.efforts.map((effort) => ({ id: effort.id, name: effort.name })) ?? [];
        return {
          provider,
          providerName,
          model,
          name,
          efforts,
          defaultEffort: reasoning?.defaultEffort ?? null,
        };
      };
      try {
        return { models: await Promise.all((await llm.listModels(provider)).map(optionOf)), failures: [] };
      } catch (error) {
        return { models: [], failures: [{ providerName, message: safeMessage(error) }] };
      }
    }),
  );
  return {
    models: lists.flatMap(({ models }) => models),
    failures: lists.flatMap(({ failures }) => failures),
  };
}
