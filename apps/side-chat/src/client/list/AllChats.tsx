/** The side chats of every session. However many there are, only a screenful or two is drawn at first. */
import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { sizeInWords } from '@dsh-tack/text';
import { useQuery } from '@dsh-tack/ui';
import type { ChatSummary } from '../../contract.ts';
import { api } from '../api.ts';
import { Refusal } from '../chat/Refusal.tsx';
import { isComposing } from '../is-composing.ts';
import { ChatRow } from './ChatRow.tsx';
import css from './list.module.css';
import { text } from './text.ts';
import { useChatList } from './use-chat-list.ts';

const ROWS_AT_A_TIME = 50;
const MAX_SEARCH_LENGTH = 1024;

type DiskUse = Readonly<Record<string, number | null>>;

const loadDiskUse = (signal: AbortSignal): Promise<DiskUse> => api.call('diskUse', {}, signal);

export function AllChats(): ReactNode {
  const words = text.use();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { data: chats, error, reload } = useChatList({ search });
  const diskUse = useQuery(loadDiskUse);
  const searchBox = useRef<HTMLDivElement>(null);

  const searchFor = (typed: string): void => {
    setSearch(typed);
    setShown(ROWS_AT_A_TIME);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || search === '' || isComposing(event)) return;
    event.preventDefault();
    searchFor('');
  };

  const onDeleted = (): void => {
    reload();
    searchBox.current?.querySelector('input')?.focus();
  };

  return (
    <>
      <div ref={searchBox} className={css.search}>
        <Input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onChange={(event) => searchFor(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <p role="status">{chats ? summaryOf(chats, diskUse.data) : !error && words.loading}</p>
        <Refusal error={error ?? diskUse.error} onRetry={error ? reload : diskUse.reload} />
      </div>
      <div key={search} className={css.scroller}>
        <ul className={css.chats}>
          {chats?.slice(0, shown).map((chat) => (
            <ChatRow
              key={chat.chatId}
              chat={chat}
              bytes={diskUse.data && (diskUse.data[chat.chatId] ?? null)}
              onRenamed={reload}
              onDeleted={onDeleted}
            />
          ))}
        </ul>
        {chats && chats.length > shown && (
          <Button size="sm" className={css.more} onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
            {words.showMore}
          </Button>
        )}
      </div>
    </>
  );
}

function summaryOf(chats: readonly ChatSummary[], diskUse: DiskUse | undefined): string {
  const words = text.now();
  const known = chats.flatMap(({ chatId }) => diskUse?.[chatId] ?? []);
  if (known.length === 0) return words.count(chats.length);
  const size = sizeInWords(known.reduce((sum, bytes) => sum + bytes));
  return `${words.count(chats.length)} · ${words.onDisk(size, known.length < chats.length)}`;
}
