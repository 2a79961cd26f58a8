/** Wires credits and quota to the page and the path of a request. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { createLog, onCredentialChange, rootSessionOf, serveRoutes, service } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import { Quotas } from '../quota/quotas.ts';
import { readQuota } from '../quota/read-quota.ts';
import type { Credits } from '../turns/call.ts';
import { overfullBacklog } from './cap.ts';
import { Gate, hasCap } from './gate.ts';
import { historyOf } from './history.ts';
import { Backlog } from './ledger/backlog.ts';
import { Ledger } from './ledger/ledger.ts';
import { CallMeter, unitOf } from './meter.ts';
import { Totals } from './totals.ts';
import { addressOf } from './turn-address.ts';

/** Outlives the plugin, which starts anew whenever its row changes. */
const backlog = new Backlog();

export function startCredits(ctx: Context, { settings, accounts, http, tokens }: Core): Credits {
  const ledger = new Ledger(service(ctx, 'dshHomePath')(PLUGIN, 'credits'), createLog(ctx), backlog);
  const totals = new Totals(ctx, ledger);
  const gate = new Gate(ledger, totals);
  const quotas = new Quotas((account) => readQuota(http, tokens, account));

  onCredentialChange(ctx, (ref) => {
    for (const account of accounts.all()) if (account.credentialRef === ref) quotas.forget(account);
  });

  serveRoutes(ctx, PLUGIN, async () => (await import('./contract.ts')).creditsContract, {
    async quota({ account: id, ask }) {
      const account = accounts.byId(id);
      await quotas.ask(account, ask);
      return quotas.of(account);
    },
    async sessionCredits({ session }) {
      await ledger.catchUp();
      const { sessionCreditCap, dailyCreditCap, sessionRequestCap, dailyRequestCap } = settings.get();
      const [ofSession, today] = [await totals.ofSession(rootSessionOf(ctx, session)), await totals.today()];
      return {
        // A session's days include today.
        ...ofSession.gaps,
        spent: { session: ofSession.spend, day: today.spend },
        caps: { sessionCreditCap, dailyCreditCap, sessionRequestCap, dailyRequestCap },
      };
    },
    async turnCredits(shown) {
      const { accountId: id, ...sum } = await totals.ofTurn(await addressOf(ctx, shown));
      const name = accounts.all().find((account) => account.id === id)?.name ?? null;
      return { ...sum, account: id === null ? null : { id, name } };
    },
    creditHistory: ({ days, timeZone }) => historyOf(ledger, days, timeZone),
  });

  return {
    async admit(call) {
      if (backlog.isFull)
        await ledger.save().catch((error: unknown) => Promise.reject(overfullBacklog(error)));
      // Not the turn's frozen settings: a cap that is set during a runaway turn must stop it.
      const caps = settings.get();
      const startMeter = (): CallMeter => new CallMeter(call, ledger, quotas);
      return hasCap(caps) ? gate.admit(call, await unitOf(call, quotas), caps, startMeter) : startMeter();
    },
  };
}
