/** The browser half: one page in the host's settings. */
import type { ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { CopilotPage } from './CopilotPage.tsx';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addSettingsPage(ctx, { id: 'github-copilot', order: 1, label: () => 'GitHub Copilot' }, CopilotPage);
}
