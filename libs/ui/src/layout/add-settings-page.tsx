import type { ComponentType } from 'react';
import { addToSlot, type ClientContext } from '@dsh-tack/host/client';

/** After the host's own pages. */
const FIRST_ORDER = 100;

export function addSettingsPage(
  ctx: ClientContext,
  page: { readonly id: string; readonly order: number; readonly label: () => string },
  Content: ComponentType,
): void {
  addToSlot(ctx, 'settings.section', { ...page, order: FIRST_ORDER + page.order }, () => <Content />);
}
