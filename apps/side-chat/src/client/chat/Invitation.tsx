/** What a chat shows before its first question: what it is for, and the way back to earlier ones. */
import type { ReactNode } from 'react';
import { ChatLinks, useChatList } from '../list/ChatLinks.tsx';
import { text } from '../text.ts';
import css from './chat.module.css';

const MAX_EARLIER_CHATS = 3;

export function Invitation({ mainId }: { mainId: string }): ReactNode {
  const words = text.use();
  const { data = [] } = useChatList();
  const earlier = data.filter((chat) => chat.mainId === mainId).slice(0, MAX_EARLIER_CHATS);

  return (
    <div className={css.invitation}>
      <div className={css.welcome}>
        <h3>{words.invitation}</h3>
        <p>{words.promise}</p>
      </div>
      {earlier.length > 0 && (
        <>
          <h3 className={css.earlier}>{words.earlierHere}</h3>
          <ChatLinks chats={earlier} />
        </>
      )}
    </div>
  );
}
