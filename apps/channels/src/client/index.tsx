/** The browser half: one settings page. */
import type { ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { ChannelsPage } from './ChannelsPage.tsx';
import { PLUGIN } from './host.ts';
import { words } from './words.ts';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addSettingsPage(ctx, { id: PLUGIN, order: 3, label: () => words.now().title }, ChannelsPage);
}
