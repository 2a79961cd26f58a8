/** The panel's frame, in the overlay or in the sidebar: its buttons, and where the focus goes. */
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { isComposing } from '../is-composing.ts';
import { useStore } from '../store.ts';
import { closePanel, PANEL_ID, takeFocus } from './focus.ts';
import { IconButton } from './IconButton.tsx';
import { KeepButton } from './KeepButton.tsx';
import { openNewChat, panel } from './panel-state.ts';
import css from './panel.module.css';
import { activeTab } from './tabs.ts';
import { text } from './text.ts';

export function Panel({ heading, children }: { heading?: ReactNode; children: ReactNode }): ReactNode {
  const words = text.use();
  const { shows, row, wantsFocus } = useStore(panel);
  const tab = shows === 'chat' ? activeTab(row) : undefined;
  const frame = useRef<HTMLElement>(null);

  useEffect(() => {
    if (wantsFocus && frame.current) takeFocus(frame.current);
  }, [wantsFocus]);

  return (
    <aside
      ref={frame}
      id={PANEL_ID}
      className={css.panel}
      aria-label={words.sideChat}
      tabIndex={-1}
      onKeyDown={closeOnEscape}
    >
      <div className={css.head}>
        {heading}
        {tab && tab.title !== null && <KeepButton key={tab.chatId} chatId={tab.chatId} />}
        <IconButton icon="add" label={words.newChat} onClick={openNewChat} />
        <IconButton
          icon="list"
          label={words.allChats}
          aria-pressed={shows === 'list'}
          onClick={() => panel.open(shows === 'list' ? 'chat' : 'list')}
        />
        <IconButton icon="close" label={words.close} onClick={closePanel} />
      </div>
      {children}
    </aside>
  );
}

function closeOnEscape(event: KeyboardEvent): void {
  // React also hands over the keys of dialogs and menus that the chat has opened elsewhere in the page.
  const isInside = event.currentTarget.contains(event.target as Node);
  if (event.key !== 'Escape' || !isInside || event.defaultPrevented || isComposing(event)) return;
  closePanel();
}
