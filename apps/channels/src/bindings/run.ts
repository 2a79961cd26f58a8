/** One run of a binding: connect, recover, then receive and deliver until it is stopped or fails. */
import { readSecret, safeMessage, type Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import { Conversations } from '../conversations/conversations.ts';
import { Courier } from '../delivery/courier.ts';
import { quarantineSends } from '../delivery/outbox.ts';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import { loadPlatform } from '../platforms/load.ts';
import type { Connection } from '../platforms/platform.ts';
import { recoverReceipts } from '../receipts/recovery.ts';
import { receive } from '../receiving/receive-loop.ts';
import type { Channel } from './channel.ts';
import { BindingError } from './problems.ts';
import type { RunPlan } from './runner.ts';
import { scopeOf, type Scope } from './scope.ts';
import { unknownKeysOf } from './settings.ts';

/** Always rejects: with the reason of `stop`, or with what went wrong. */
export async function run(plan: RunPlan, stop: AbortSignal): Promise<void> {
  const { ctx, binding, ledgers } = plan;
  ledgers.requireStorage();
  const platform = await loadPlatform(binding.platform);
  const unknownKeys = unknownKeysOf(binding);
  if (unknownKeys.length > 0) throw new BindingError('unknown-setting', unknownKeys.join(', '));
  const badOwner = plan.owners().find((owner) => !platform.isUserId(owner));
  if (badOwner !== undefined) throw new BindingError('bad-owner', badOwner);
  const scope = await scopeOf(ctx, binding);

  const http = new HttpClient();
  try {
    const connection = await platform.connect({ binding, http, token: () => tokenOf(plan) }, stop);
    await ledgers.lend(connection.account, binding.id, plan.enabledAt, (ledger) =>
      serve(plan, { scope, connection, ledger }, stop),
    );
  } finally {
    await http.close();
  }
}

async function serve(
  plan: RunPlan,
  parts: { scope: Scope; connection: Connection; ledger: LedgerFile },
  stop: AbortSignal,
): Promise<void> {
  const end = new AbortController();
  const channel: Channel = {
    ...parts,
    ctx: plan.ctx,
    agents: plan.agents,
    signal: AbortSignal.any([stop, end.signal]),
    fail: (error) => end.abort(error),
  };
  await channel.ledger.update(quarantineSends());
  const courier = new Courier(channel, plan.pace);
  const conversations = new Conversations(channel);
  try {
    await recoverReceipts(channel);
    await receive(channel, conversations, plan);
  } finally {
    end.abort();
    await Promise.all([conversations.close(), courier.close()]);
  }
}

async function tokenOf({ ctx, binding: { credentialRef } }: RunPlan): Promise<Secret> {
  if (credentialRef === undefined) throw new BindingError('no-token');
  const credential = await readSecret(ctx, credentialRef).catch((error: unknown) => {
    throw new BindingError('no-token', safeMessage(error));
  });
  if (credential === undefined) throw new BindingError('no-token', credentialRef);
  return credential.secret;
}
