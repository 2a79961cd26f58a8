/** The open chats. Arrow keys, Home and End go between them, and Delete closes one, which stays in the list. */
import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import { useBadges, useUnread } from '../stream/hooks.ts';
import { ChatDot } from './ChatDot.tsx';
import { openChat, panel } from './panel-state.ts';
import css from './tabs.module.css';
import type { Tab, TabRow } from './tabs.ts';
import { text } from './text.ts';

const MIDDLE_BUTTON = 1;

export function TabStrip({ row: { tabs, activeId } }: { row: TabRow }): ReactNode {
  const words = text.use();
  const badges = useBadges();
  const unread = useUnread();
  const active = useRef<HTMLButtonElement>(null);
  const byKeyboard = useRef(false);

  useEffect(() => {
    active.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (byKeyboard.current) active.current?.focus();
    byKeyboard.current = false;
  }, [activeId]);

  const onKeyDown = (event: KeyboardEvent, tab: Tab, index: number): void => {
    const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    const next = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (event.altKey || event.metaKey || (next === undefined && event.key !== 'Delete')) return;
    event.preventDefault();
    byKeyboard.current = next !== tab;
    if (next) panel.select(next);
    else panel.closeTab(tab.chatId);
    // The strip goes with its last but one tab, and the focus would go with it.
    if (!next && tabs.length === 2) panel.open();
  };

  const close = (event: MouseEvent, { chatId }: Tab): void => {
    event.stopPropagation();
    panel.closeTab(chatId);
    panel.open();
  };

  return (
    <div className={css.strip} role="tablist" aria-label={words.openChats}>
      {tabs.map((tab, index) => {
        const isActive = tab.chatId === activeId;
        const title = tab.title ?? words.unasked;
        const status = badges.find(({ chatId }) => chatId === tab.chatId)?.status;
        return (
          <button
            key={tab.chatId}
            ref={isActive ? active : null}
            type="button"
            role="tab"
            className={css.tab}
            title={title}
            aria-selected={isActive}
            aria-keyshortcuts="Delete"
            tabIndex={isActive ? 0 : -1}
            onClick={() => openChat(tab)}
            onAuxClick={(event) => event.button === MIDDLE_BUTTON && close(event, tab)}
            onKeyDown={(event) => onKeyDown(event, tab, index)}
          >
            <span className={css.title}>{title}</span>
            <ChatDot status={status ?? (unread.includes(tab.chatId) ? 'unread' : 'idle')} />
            <span
              className={css.close}
              title={words.closeTab}
              aria-hidden
              onClick={(event) => close(event, tab)}
            >
              <Icon name="close" />
            </span>
          </button>
        );
      })}
    </div>
  );
}
