/** What the plugin draws above the host's page. */
import { useEffect, type ReactNode } from 'react';
import { AskAboutSelection } from './main-session/AskAboutSelection.tsx';
import { Overlay } from './overlay/Overlay.tsx';
import { panel } from './panel/panel-state.ts';
import css from './panel/panel.module.css';
import { WaitingNotice } from './panel/WaitingNotice.tsx';
import { sidebar, SidebarOrOverlay } from './sidebar/sidebar.tsx';
import { useStore } from './store.ts';
import { stream } from './stream/hooks.ts';

export function Layer(): ReactNode {
  const { shows, sessionId } = useStore(panel);
  const { openTab } = useStore(sidebar);
  const { used } = panel;

  // A page with no use for side chats holds no connection. It asks for badges when the page comes into sight.
  useEffect(() => (used ? stream.watch() : undefined), [used]);

  if (sessionId === undefined) return <WaitingNotice className={css.waitingAlone} />;
  return (
    <>
      {shows !== 'nothing' &&
        (openTab ? (
          <SidebarOrOverlay sessionId={sessionId} openTab={openTab} />
        ) : (
          <Overlay sessionId={sessionId} />
        ))}
      <AskAboutSelection />
    </>
  );
}
