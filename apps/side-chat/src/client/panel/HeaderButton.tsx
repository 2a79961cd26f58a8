/** Opens and closes the panel. While it is closed, a badge says what its chats are doing. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import { turnToChat } from '../main-session/handover.ts';
import { SHORTCUT } from '../main-session/shortcut.ts';
import { useStore } from '../store.ts';
import { useBadges, useUnread } from '../stream/hooks.ts';
import { ChatDot, type ChatStatus } from './ChatDot.tsx';
import { OPENER_ID } from './focus.ts';
import { openChat, panel } from './panel-state.ts';
import css from './panel.module.css';
import { text } from './text.ts';

export function HeaderButton({ sessionId }: { sessionId: string }): ReactNode {
  const words = text.use();
  const { shows, row } = useStore(panel);
  const badges = useBadges();
  const unread = useUnread();
  const isOpen = shows !== 'nothing';

  // A chat that waits is shown beside every session, since nothing else would tell of it.
  const waiting = badges.filter(({ status }) => status === 'needs-user');
  const mostUrgent = waiting.find(({ mainId }) => mainId === sessionId) ?? waiting[0];
  const answered = row.tabs.find(({ chatId }) => unread.includes(chatId));
  let status: ChatStatus = 'idle';
  if (mostUrgent) status = 'needs-user';
  else if (answered) status = 'unread';
  else if (badges.some(({ mainId }) => mainId === sessionId)) status = 'running';
  const news = isOpen || status === 'idle' ? undefined : words.statuses[status];

  const onClick = (): void => {
    if (isOpen) panel.close();
    else if (mostUrgent) turnToChat(mostUrgent).catch(() => panel.open());
    else if (answered) openChat(answered);
    else panel.open();
  };

  return (
    <>
      <Button
        id={OPENER_ID}
        variant="outline"
        size="sm"
        className={css.opener}
        icon={<Icon name="panel" />}
        title={`${words.sideChat} (${SHORTCUT.label})`}
        aria-label={words.sideChat}
        aria-keyshortcuts={SHORTCUT.aria}
        aria-expanded={isOpen}
        onClick={onClick}
      >
        <span className={css.openerLabel}>{words.sideChat}</span>
        {!isOpen && <ChatDot status={status} />}
      </Button>
      <span className={css.unseen} aria-live="polite">
        {news && `${words.sideChat}: ${news}`}
      </span>
    </>
  );
}
