/** The side chats of every session. */
import type { ReactNode } from 'react';
import { ErrorNotice, Hint } from '@dsh-tack/ui';
import { text } from '../text.ts';
import { ChatLinks, useChatList } from './ChatLinks.tsx';
import css from './list.module.css';

export function AllChats(): ReactNode {
  const words = text.use();
  const { data, error, reload } = useChatList();
  return (
    <div className={css.all}>
      <ErrorNotice error={error} messages={words.errors} onRetry={reload} />
      {data?.length === 0 && <Hint>{words.noChats}</Hint>}
      {data && <ChatLinks chats={data} />}
    </div>
  );
}
