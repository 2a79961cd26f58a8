/** One run of a binding: connect, recover, then receive and deliver until it is stopped or fails. */
import { isLoopback } from '@dsh-tack/credentials';
import { Conversations } from '../conversations/conversations.ts';
import { Arrivals } from '../delivery/arrivals.ts';
import { Courier } from '../delivery/courier.ts';
import { quarantineSends } from '../delivery/outbox.ts';
import type { Change } from '../ledger/ledger.ts';
import { offerSendMedia } from '../media/send-tool.ts';
import type { Platform } from '../platforms/platform.ts';
import { showPreviews } from '../previews/previews.ts';
import { removeLeftPreviews } from '../previews/removal.ts';
import { RightOfWay } from '../previews/right-of-way.ts';
import { Prompts } from '../prompts/prompts.ts';
import { recoverReceipts } from '../receipts/recovery.ts';
import { filtersOf } from '../receiving/access.ts';
import { Lanes } from '../receiving/lanes.ts';
import { receive } from '../receiving/receive-loop.ts';
import type { Binding } from '../contract.ts';
import type { Channel } from './channel.ts';
import { claim } from './claims.ts';
import { withConnection } from './connect.ts';
import { BindingError } from './problems.ts';
import type { RunPlan } from './runner.ts';
import { scopeOf, workplaceOf } from './scope.ts';

/** Always rejects: with the reason of `stop`, or with what went wrong. */
export async function run(plan: RunPlan, stop: AbortSignal): Promise<void> {
  const { ctx, binding, agents, ledgers, oversight, enabledAt } = plan;
  await ledgers.open();
  const platform = await oversight.checkedPlatformOf(plan.latest());
  const workplace = await workplaceOf(ctx, binding);
  const { owners, destinations } = filtersOf(platform, plan.latest);

  await withConnection({ ctx, binding, platform, owners }, stop, async (connection) => {
    const { account } = connection;
    const key = `${binding.platform}:${account.id}`;
    const holder = `${binding.id} in process ${process.pid}`;
    const release = await claim(key + localServerOf(binding), 'account-in-use', holder);
    try {
      const ledger = await ledgers.take({ key, name: account.name }, binding, enabledAt);
      const arrivals = new Arrivals(ctx, key);
      await arrivals.settleIn(ledger);
      await ledger.update(applyStartCursor(binding, platform), quarantineSends());
      oversight.stopUnserved();
      await oversight.revokeIn(ledger);
      const scope = scopeOf(key, workplace);
      plan.health.account = account;
      await serve({ ctx, agents, scope, connection, ledger, arrivals, owners, destinations }, plan, stop);
    } finally {
      await release();
    }
  }).catch(async (error: unknown) => {
    const isOutage = error instanceof BindingError && error.problem.code === 'reconnecting';
    if (isOutage) await ledgers.noteBeginning(binding.id, enabledAt);
    throw error;
  });
}

async function serve(
  parts: Omit<Channel, 'rightOfWay' | 'signal' | 'fail'>,
  plan: RunPlan,
  stop: AbortSignal,
): Promise<void> {
  const end = new AbortController();
  const signal = AbortSignal.any([stop, end.signal]);
  const channel: Channel = {
    ...parts,
    rightOfWay: new RightOfWay(),
    signal,
    fail: (error) => end.abort(error),
  };
  await recoverReceipts(channel);

  const clearing = removeLeftPreviews(channel).catch(channel.fail);
  const courier = new Courier(channel, plan.pace);
  const prompts = new Prompts(channel);
  const conversations = new Conversations(channel, [prompts.attend, showPreviews, offerSendMedia]);
  const lanes = new Lanes(channel, conversations);
  try {
    await receive({ channel, plan, lanes, prompts });
  } finally {
    end.abort();
    await lanes.close();
    await Promise.all([conversations.close(), prompts.close(), courier.close(), clearing]);
  }
}

/** A server on this machine has accounts of its own, whatever their ids. */
function localServerOf({ apiBaseUrl }: Binding): string {
  const url = URL.parse(apiBaseUrl ?? '');
  return url && isLoopback(url.hostname) ? `@${url.port}` : '';
}

function applyStartCursor({ startCursor }: Binding, platform: Platform): Change {
  return (ledger) => {
    if (startCursor === undefined || startCursor === ledger.startedFrom) return ledger;
    return { ...ledger, since: 0, cursor: platform.cursorOf(startCursor) ?? {}, startedFrom: startCursor };
  };
}
