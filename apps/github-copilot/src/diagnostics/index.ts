/** Wires local diagnostics. While they are off nothing listens, and the store is loaded only for the page. */
import type { Context } from '@deepseek-ai/cordis';
import { afterBoot, createLog, serveRoutes } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import type { CompactionReport } from '../turns/activity.ts';
import { accountChecks } from './account-checks.ts';
import type { Observation } from './aggregates.ts';
import type { Store } from './store.ts';

export function startDiagnostics(ctx: Context, { settings, activity }: Core): void {
  let opening: Promise<Store> | undefined;
  const store = (): Promise<Store> =>
    (opening ??= import('./store.ts').then(({ openStore }) => openStore(ctx)));

  const count = (observation: unknown): void =>
    void store().then(
      (opened) => opened.count(observation as Observation),
      (error: unknown) => createLog(ctx).warn('Local diagnostics could not start', error),
    );
  const countCompaction = (report: CompactionReport): void => {
    if (report.state === 'started' || report.state === 'parts') return;
    const operation = report.calls > 1 ? 'compaction-in-parts' : 'compaction';
    count({ operation, ending: report, durationMs: report.durationMs });
  };
  const listen = (isOn: boolean): void => {
    accountChecks.unsubscribe(count);
    activity.off('compaction', countCompaction);
    if (!isOn) return;
    accountChecks.subscribe(count);
    activity.on('compaction', countCompaction);
  };

  // Before the end of the boot, the user's settings may still be missing, and so may the storage.
  afterBoot(ctx, () => {
    listen(settings.get().localDiagnostics);
    settings.watch(({ localDiagnostics }) => listen(localDiagnostics));
  });
  ctx.effect(() => async () => {
    listen(false);
    await (await opening)?.close();
  });
  serveRoutes(ctx, PLUGIN, async () => (await import('./contract.ts')).diagnosticsContract, {
    diagnostics: async () => (await store()).status(),
    clearDiagnostics: async () => (await store()).clear(),
  });
}
