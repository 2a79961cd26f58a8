/** The way back to one session's last few chats, for a chat that is still empty. */
import type { ReactNode } from 'react';
import { ChatLink } from './ChatLink.tsx';
import css from './list.module.css';
import { text } from './text.ts';
import { useChatList } from './use-chat-list.ts';

const MAX_SHOWN = 3;

export function EarlierChats({ mainId }: { mainId: string }): ReactNode {
  const words = text.use();
  const { data: chats = [] } = useChatList({ mainId });
  if (chats.length === 0) return null;
  return (
    <div>
      <h3 className={css.earlier}>{words.earlierHere}</h3>
      <ul className={css.chats}>
        {chats.slice(0, MAX_SHOWN).map((chat) => (
          <li key={chat.chatId} className={css.row}>
            <ChatLink chat={chat} />
          </li>
        ))}
      </ul>
    </div>
  );
}
