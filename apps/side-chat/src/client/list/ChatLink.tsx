/** A stored chat, as a button that opens it. */
import type { ReactNode } from 'react';
import { sizeInWords } from '@dsh-tack/text';
import type { ChatSummary } from '../../contract.ts';
import { ChatDot } from '../panel/ChatDot.tsx';
import { openChat } from '../panel/panel-state.ts';
import css from './list.module.css';
import { text } from './text.ts';

export function ChatLink({
  chat,
  bytes,
}: {
  chat: ChatSummary;
  bytes?: number | null | undefined;
}): ReactNode {
  const words = text.use();
  return (
    <button type="button" className={css.link} onClick={() => openChat(chat)}>
      <span className={css.line}>
        <span className={css.title}>{chat.title}</span>
        <ChatDot status={chat.status} />
      </span>
      <span className={css.line}>
        <span className={css.main}>{chat.mainTitle ?? words.untitled}</span>
        <span>{words.when(chat.askedAt)}</span>
        {bytes !== undefined && <span>{bytes === null ? words.unknownSize : sizeInWords(bytes)}</span>}
      </span>
    </button>
  );
}
