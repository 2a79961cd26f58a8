/** Conversations beside the main one. */
import type { Context } from '@deepseek-ai/cordis';
import { openSettings } from '@dsh-tack/settings';
import { serveChats } from './chats/serve.ts';
import { settingsDefinition } from './settings.ts';

export { RowConfig as Config } from '@dsh-tack/host';

export const name = 'side-chat';
export const inject = ['agents', 'tools'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, settingsDefinition, config);
  // The headless profile has neither, so there the plugin stays off.
  ctx.inject(['webServer', 'storageDomain'], (webCtx) => serveChats(webCtx, settings));
}
