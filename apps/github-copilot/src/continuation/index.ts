/** Wires visible-history continuation to the page, the commands and the path of a request. */
import type { Context } from '@deepseek-ai/cordis';
import { addCommand, onFirstUse, serveRoutes } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import type { Continuation } from '../turns/call.ts';
import type { Policies } from './policies.ts';

export function startContinuation(
  ctx: Context,
  core: Core,
): Continuation & { readonly policies: () => Promise<Policies> } {
  const startedAt = Date.now();
  const policies = onFirstUse(async () => new (await import('./policies.ts')).Policies(ctx, core, startedAt));

  ctx.on('session/created', ({ id }) => {
    // Whatever fails here fails again at the session's first request, and is reported there.
    if (core.accounts.all().length > 0)
      policies().then(
        ({ standings }) => standings.reopen(id),
        () => undefined,
      );
  });
  serveRoutes(ctx, PLUGIN, async () => (await import('./contract.ts')).continuationContract, {
    sessionContinuation: async ({ session }) => (await policies()).of(session),
    chooseContinuation: async ({ session, on }) => (await policies()).choose(session, on),
  });
  addCommand(ctx, {
    name: 'copilot-compact',
    description: 'Compact once without the earlier reasoning that Copilot refuses',
    input: { hint: 'visible-history' },
    handler: async (invocation) => (await policies()).compact(invocation),
  });
  addCommand(ctx, {
    name: 'copilot-continuation',
    description: 'Let this session go on without the earlier reasoning that Copilot refuses',
    input: { hint: 'on | off' },
    handler: async (invocation) => (await policies()).command(invocation),
  });

  return {
    policies,
    outgoing: async (call, messages) => (await policies()).histories.outgoing(call, messages),
    onFailure: async (call, failure) => (await policies()).histories.onFailure(call, failure),
  };
}
