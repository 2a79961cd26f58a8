/** Whose token a binding has, so that the page can name the bot before anything runs. */
import type { Context } from '@deepseek-ai/cordis';
import { scrub } from '@dsh-tack/credentials';
import { withConnection } from '../bindings/connect.ts';
import { bindingErrorOf } from '../bindings/errors.ts';
import type { Binding, Identity } from '../contract.ts';
import { loadPlatform } from '../platforms/load.ts';

export async function identify(ctx: Context, binding: Binding, signal: AbortSignal): Promise<Identity> {
  try {
    const caller = { ctx, binding, platform: await loadPlatform(binding.platform), owners: () => [] };
    return await withConnection(caller, signal, ({ account }) => ({
      accountId: account.id,
      name: account.name,
    }));
  } catch (error) {
    const { code, detail } = bindingErrorOf(error).problem;
    return { problem: { code, detail: scrub(detail) } };
  }
}
