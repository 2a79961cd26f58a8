/** All that needs a binding or the settings page. */
import type { Context } from '@deepseek-ai/cordis';
import { onCredentialChange, routesOf, type Routes } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import { listChoices } from './bindings/choices.ts';
import { bindingNamed } from './bindings/settings.ts';
import { Supervisor } from './bindings/supervisor.ts';
import { contract, type ChannelSettings } from './contract.ts';
import type { HeadStart } from './conversations/head-start.ts';
import { Logins } from './setup/logins.ts';
import { Pairings } from './setup/pairings.ts';

interface Channels {
  readonly supervisor: Supervisor;
  readonly routes: Routes;
  close(): Promise<void>;
}

export function openChannels(
  ctx: Context,
  settings: Settings<ChannelSettings>,
  headStart: HeadStart,
): Channels {
  const pairings = new Pairings(settings);
  const logins = new Logins(ctx, settings);
  const supervisor = new Supervisor(ctx, settings, pairings, headStart);
  onCredentialChange(ctx, (ref) => supervisor.credentialChanged(ref));

  const routes = routesOf(contract, {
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
  return { supervisor, routes, close: () => supervisor.close() };
}
