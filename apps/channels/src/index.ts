/** Connects chat apps to agents of their own. */
import type { Context } from '@deepseek-ai/cordis';
import { afterBoot, onCredentialChange, serveRoutes, serveSecrets } from '@dsh-tack/host';
import { openSettings } from '@dsh-tack/settings';
import { listChoices } from './bindings/choices.ts';
import { settingsSchema } from './bindings/settings.ts';
import { Supervisor } from './bindings/supervisor.ts';
import { contract } from './contract.ts';

export { RowConfig as Config } from '@dsh-tack/host';

export const name = 'dsh-channels';
export const inject = ['agents', 'llm', 'credentials'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, { namespace: name, rowId: name, schema: settingsSchema }, config);
  const supervisor = new Supervisor(ctx, settings);
  ctx.effect(() => () => supervisor.close());

  afterBoot(ctx, () => {
    settings.watch(() => supervisor.followSettings());
    return supervisor.start();
  });
  onCredentialChange(ctx, (ref) => supervisor.credentialChanged(ref));

  serveSecrets(ctx, name, (ref) => settings.get().bindings.some((binding) => binding.credentialRef === ref));
  serveRoutes(ctx, name, contract, {
    status: () => supervisor.status(),
    choices: () => listChoices(ctx),
    dismiss: ({ bindingId, itemIds }) => supervisor.dismiss(bindingId, itemIds),
  });
}
