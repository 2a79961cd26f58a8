/** Stored chats, each a button that opens it. */
import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { useQuery, type Query } from '@dsh-tack/ui';
import type { ChatSummary } from '../../contract.ts';
import { api } from '../api.ts';
import { panel } from '../panel/panel-state.ts';
import { text } from '../text.ts';
import css from './list.module.css';

const REFRESH_MS = 3000;

const loadList = (signal: AbortSignal): Promise<ChatSummary[]> => api.call('list', {}, signal);

export function useChatList(): Query<ChatSummary[]> {
  return useQuery(loadList, REFRESH_MS);
}

export function ChatLinks({ chats }: { chats: readonly ChatSummary[] }): ReactNode {
  const words = text.use();
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium', timeStyle: 'short' });

  return (
    <ul className={css.links}>
      {chats.map((chat) => (
        <li key={chat.chatId}>
          <button type="button" className={css.link} onClick={() => panel.showChat(chat)}>
            <span className={css.title}>{chat.title}</span>
            <span className={css.main}>{chat.mainTitle ?? words.untitled}</span>
            <span className={css.when}>
              {chat.status !== 'idle' && <StateDot state="ongoing" />}
              {chat.status !== 'idle' ? words.working : dates.format(chat.askedAt)}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
