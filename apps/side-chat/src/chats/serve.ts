/** Opens the list at boot, and the chats at the first request. A list that cannot be opened never fails the boot. */
import type { Context } from '@deepseek-ai/cordis';
import { createLog, OnDemand, serveRoutesOnFirstUse } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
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
  serveRoutesOnFirstUse(ctx, 'side-chat', async () => (await operations.get()).routes);
}
