/** The browser half: one page in the host's settings. */
import type { ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { ReviewPage } from './ReviewPage.tsx';
import { pageText } from './text.ts';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addSettingsPage(ctx, { id: 'better-harness', order: 5, label: () => pageText.now().title }, ReviewPage);
}
