/** Opens the list at boot, and the chats at their first use. A list that cannot be opened never fails the boot. */
import type { Context } from '@deepseek-ai/cordis';
import { createLog, OnDemand, serveRoutes, serveRoutesOnFirstUse } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import { bootContract } from '../boot-contract.ts';
import { offerSideCommand } from '../commands/side.ts';
import type { SideChatSettings } from '../settings.ts';
import { Directory } from './directory.ts';
import { followSessions } from './follow-sessions.ts';

export function serveChats(ctx: Context, settings: Settings<SideChatSettings>): void {
  const directory = Directory.open(ctx);
  directory
    .then((opened) => followSessions(ctx, opened))
    .catch((error: unknown) => createLog(ctx).warn('Side chats are off', error));
  const operations = new OnDemand(async () =>
    (await import('./operations.ts')).openOperations(ctx, directory, settings),
  );
  ctx.effect(() => async () => {
    await Promise.allSettled([operations.close()]);
    await Promise.allSettled([directory.then((opened) => opened.close())]);
  });

  offerSideCommand(ctx, async (question) => (await operations.get()).send(question));
  serveRoutes(ctx, 'side-chat', bootContract, {
    hasBadges: async () => operations.isInUse && (await operations.get()).hasBadges(),
  });
  serveRoutesOnFirstUse(ctx, 'side-chat', async () => (await operations.get()).routes);
}
