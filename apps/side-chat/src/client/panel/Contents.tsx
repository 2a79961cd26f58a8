/** What is under the panel's head: the list of all chats, or the tabs and the active chat. */
import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '@dsh-tack/ui';
import { Chat } from '../chat/Chat.tsx';
import { hasLaterDrafts } from '../composer/draft-storage.ts';
import { AllChats } from '../list/AllChats.tsx';
import { useStore } from '../store.ts';
import { useChat } from '../stream/hooks.ts';
import { panel } from './panel-state.ts';
import css from './panel.module.css';
import { hasLaterTabs } from './stored-tabs.ts';
import { TabStrip } from './TabStrip.tsx';
import { activeTab, type Tab } from './tabs.ts';
import { text } from './text.ts';
import { WaitingNotice } from './WaitingNotice.tsx';

export function Contents(): ReactNode {
  const words = text.use();
  const { shows, sessionId, row } = useStore(panel);
  const [hasLaterData] = useState(() => hasLaterDrafts() || hasLaterTabs());
  const tab = activeTab(row);
  if (shows === 'list') return <AllChats />;
  if (tab === undefined) return null;

  const hasStrip = row.tabs.length > 1;
  return (
    <>
      {hasStrip && <TabStrip row={row} />}
      {hasLaterData && <Notice tone="warning">{words.laterData}</Notice>}
      <WaitingNotice except={tab.chatId} className={css.waiting} />
      {tab.mainId !== sessionId && <p className={css.beside}>{words.beside(tab.mainTitle)}</p>}
      <div
        className={css.chat}
        {...(hasStrip && { role: 'tabpanel', 'aria-label': tab.title ?? words.unasked })}
      >
        <Chat key={tab.chatId} chatId={tab.chatId} mainId={tab.mainId} />
      </div>
      <TabKeeper {...tab} />
    </>
  );
}

/** Keeps the tab as the host has its chat. Apart from the rest, because it hears of every chunk. */
function TabKeeper({ chatId, title }: Tab): null {
  const { view } = useChat(chatId);
  // A chat that was deleted while out of sight is an empty one to the host.
  const hostTitle = view && (view.setup?.title ?? null);
  const deleted = view?.deleted;

  useEffect(() => {
    if (deleted) panel.forget(chatId);
    else if (hostTitle !== undefined && hostTitle !== title) panel.retitle(chatId, hostTitle);
  }, [chatId, deleted, hostTitle, title]);

  return null;
}
