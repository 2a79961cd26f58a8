/** Connects chat apps to agents of their own. */
import type { Context } from '@deepseek-ai/cordis';
import { afterBoot, onCredentialChange, serveRoutes, serveSecrets } from '@dsh-tack/host';
import { openSettings } from '@dsh-tack/settings';
import { listChoices } from './bindings/choices.ts';
import { bindingNamed, settingsSchema } from './bindings/settings.ts';
import { Supervisor } from './bindings/supervisor.ts';
import { contract } from './contract.ts';
import { Logins } from './setup/logins.ts';
import { Pairings } from './setup/pairings.ts';

export { RowConfig as Config } from '@dsh-tack/host';

export const name = 'dsh-channels';
export const inject = ['agents', 'llm', 'credentials'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, { namespace: name, rowId: name, schema: settingsSchema }, config);
  const pairings = new Pairings(settings);
  const logins = new Logins(ctx, settings);
  const supervisor = new Supervisor(ctx, settings, pairings);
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
    identify: async ({ bindingId }, signal) =>
      (await import('./setup/identify.ts')).identify(
        ctx,
        bindingNamed(settings.getOrThrow(), bindingId),
        signal,
      ),
    pair: ({ bindingId }) => pairings.begin(bindingNamed(settings.get(), bindingId)),
    login: ({ bindingId }, signal) => logins.start(bindingId, signal),
    verifyLogin: ({ bindingId, digits }) => {
      logins.verify(bindingId, digits);
      return null;
    },
    resend: ({ bindingId, itemIds }) => supervisor.resend(bindingId, itemIds),
    discard: ({ bindingId, itemIds }) => supervisor.discard(bindingId, itemIds),
  });
}
