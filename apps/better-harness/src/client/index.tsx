/** The browser half: a page in the host's settings, and a dialog for the slash command. */
import { addToSlot, type ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { CommandResult } from './CommandResult.tsx';
import { ReviewPage } from './ReviewPage.tsx';
import { pageText } from './text.ts';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addSettingsPage(ctx, { id: 'better-harness', order: 5, label: () => pageText.now().title }, ReviewPage);
  addToSlot(ctx, 'shell.overlay', { id: 'better-harness' }, () => <CommandResult ctx={ctx} />);
}
