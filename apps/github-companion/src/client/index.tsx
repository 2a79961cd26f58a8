/** The browser half: a page in the host's settings, and a card for each tool's calls. */
import { addToolView, type ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { api } from './api.ts';
import { CallRow } from './cards/CallRow.tsx';
import { GitHubPage } from './GitHubPage.tsx';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addSettingsPage(ctx, { id: 'github-companion', order: 2, label: () => 'GitHub' }, GitHubPage);

  // The host finds a view by the tool's exact name. Without the names, its own plain rows stay.
  ctx.effect(() => {
    const stop = new AbortController();
    api
      .call('tools', {}, stop.signal)
      .then((tools) => {
        for (const { name } of tools) addToolView(ctx, name, (call) => <CallRow call={call} />);
      })
      .catch(() => undefined);
    return () => stop.abort();
  });
}
