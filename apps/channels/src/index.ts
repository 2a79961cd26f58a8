/** Connects chat apps to agents of their own. */
import type { Context } from '@deepseek-ai/cordis';
import { afterBoot, OnDemand, serveRoutesOnFirstUse, serveSecrets } from '@dsh-tack/host';
import { openSettings } from '@dsh-tack/settings';
import { settingsSchema } from './bindings/settings.ts';
import { HeadStart } from './conversations/head-start.ts';

export { RowConfig as Config } from '@dsh-tack/host';

export const name = 'dsh-channels';
export const inject = ['agents', 'llm', 'credentials'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, { namespace: name, rowId: name, schema: settingsSchema }, config);
  const headStart = new HeadStart(ctx);
  const channels = new OnDemand(async () =>
    (await import('./channels.ts')).openChannels(ctx, settings, headStart),
  );
  ctx.effect(() => () => channels.close());

  afterBoot(ctx, async () => {
    settings.watch(async ({ bindings }) => {
      const changedAt = Date.now();
      if (bindings.length > 0 || channels.isInUse)
        await (await channels.get()).supervisor.followSettings(changedAt);
    });
    if (settings.get().bindings.length > 0) await (await channels.get()).supervisor.start();
    else headStart.end();
  });

  serveSecrets(ctx, name, (ref) => settings.get().bindings.some((binding) => binding.credentialRef === ref));
  serveRoutesOnFirstUse(ctx, name, async () => (await channels.get()).routes);
}
