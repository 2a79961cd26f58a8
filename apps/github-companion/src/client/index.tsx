/** The browser half: one page in the host's settings. */
import type { ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { GitHubPage } from './GitHubPage.tsx';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addSettingsPage(ctx, { id: 'github-companion', order: 2, label: () => 'GitHub' }, GitHubPage);
}
