/** The browser half: the panel, and the ways into it from the host's page. */
import { addToSlot, onCommandText, type ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { SIDE_COMMAND } from '../commands/names.ts';
import { Layer } from './Layer.tsx';
import { AskAboutMessage } from './main-session/AskAboutMessage.tsx';
import { handOverTo } from './main-session/handover.ts';
import { SessionSeat } from './main-session/SessionSeat.tsx';
import { onShortcut } from './main-session/shortcut.ts';
import { onSideCommand } from './main-session/side-command.ts';
import { panel } from './panel/panel-state.ts';
import { watchStoredTabs } from './panel/stored-tabs.ts';
import { SettingsPage } from './settings/SettingsPage.tsx';
import { text } from './settings/text.ts';
import { sidebar } from './sidebar/sidebar.tsx';
import { connectWhileVisible } from './stream/hooks.ts';

const id = 'side-chat';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  handOverTo(ctx);
  addToSlot(ctx, 'conversation.session.header.utilities', { id, order: -1 }, SessionSeat);
  addToSlot(ctx, 'conversation.chat.assistant-actions', { id }, AskAboutMessage);
  addToSlot(ctx, 'shell.overlay', { id }, Layer);
  addSettingsPage(ctx, { id, order: 4, label: () => text.now().title }, SettingsPage);
  sidebar.attach(ctx);

  ctx.effect(connectWhileVisible);
  ctx.effect(() => watchStoredTabs(() => panel.adoptStoredTabs()));
  ctx.effect(() =>
    onCommandText(ctx, SIDE_COMMAND.name, (result, mainId) => void onSideCommand(result, mainId)),
  );
  ctx.effect(() => {
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  });
}
