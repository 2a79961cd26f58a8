/** Wires the notices above the composer to what calls and compactions report. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-compaction';
import { onFirstUse, serveRoutes } from '@dsh-tack/host';
import type { Policies } from '../continuation/policies.ts';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import type { Board } from './board.ts';

export function startNotices(ctx: Context, { activity }: Core, policies: () => Promise<Policies>): void {
  let isUsed = false;
  const board = onFirstUse(async () => {
    isUsed = true;
    const [{ Board }, { histories }] = await Promise.all([import('./board.ts'), policies()]);
    return new Board((turn) => histories.sentIn(turn));
  });
  // A board that cannot be loaded is reported to the page, and must not fail a request.
  const post = (change: (loaded: Board) => void): void => void board().then(change, () => undefined);

  activity.on('call', (report) => post((loaded) => loaded.onCall(report)));
  activity.on('compaction', (report) => post((loaded) => loaded.onCompaction(report, Date.now())));
  ctx.on('session/event', ({ id }, event) => {
    if (isUsed && event.type === 'compaction/end' && event.data.error !== undefined) {
      post((loaded) => loaded.onNotStored(id));
    }
  });

  serveRoutes(ctx, PLUGIN, async () => (await import('./contract.ts')).noticesContract, {
    async notices({ session }) {
      const { replay, ...others } = (await board()).of(session, Date.now());
      return { ...others, replay: replay && { ...replay, policy: await (await policies()).of(session) } };
    },
  });
}
