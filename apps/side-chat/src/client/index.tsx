/** The browser half: a button in each session's header, and the panel that it opens. */
import { addToSlot, type ClientContext } from '@dsh-tack/host/client';
import { HeaderButton } from './panel/HeaderButton.tsx';
import { Panel } from './panel/Panel.tsx';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addToSlot(ctx, 'conversation.session.header.utilities', { id: 'side-chat', order: -1 }, HeaderButton);
  addToSlot(ctx, 'shell.overlay', { id: 'side-chat' }, Panel);
}
