/** One chat in the list. To rename or delete it, the row turns into a small form. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { ChatSummary } from '../../contract.ts';
import { api } from '../api.ts';
import { IconButton } from '../panel/IconButton.tsx';
import { panel } from '../panel/panel-state.ts';
import { ChatLink } from './ChatLink.tsx';
import { DeleteForm, RenameForm } from './forms.tsx';
import css from './list.module.css';
import { text } from './text.ts';

interface ChatRowProps {
  readonly chat: ChatSummary;
  readonly bytes: number | null | undefined;
  readonly onRenamed: () => void;
  readonly onDeleted: () => void;
}

export function ChatRow({ chat, bytes, onRenamed, onDeleted }: ChatRowProps): ReactNode {
  const { chatId, title } = chat;
  const words = text.use();
  const [form, setForm] = useState<'rename' | 'delete' | 'closed'>();
  const row = useRef<HTMLLIElement>(null);
  const closeForm = (): void => setForm('closed');

  useEffect(() => {
    if (form === 'closed') row.current?.querySelector('button')?.focus();
  }, [form]);

  const rename = async (typed: string): Promise<void> => {
    await api.call('rename', { chatId, title: typed });
    panel.retitle(chatId, typed.trim());
    closeForm();
    onRenamed();
  };

  const remove = async (): Promise<void> => {
    await api.call('delete', { chatId });
    panel.forget(chatId);
    onDeleted();
  };

  return (
    <li ref={row} className={css.row}>
      {form === 'rename' && <RenameForm title={title} onRename={rename} onCancel={closeForm} />}
      {form === 'delete' && <DeleteForm title={title} onDelete={remove} onCancel={closeForm} />}
      {form !== 'rename' && form !== 'delete' && (
        <>
          <ChatLink chat={chat} bytes={bytes} />
          <IconButton icon="pencil" label={words.renameChat(title)} onClick={() => setForm('rename')} />
          <IconButton icon="bin" label={words.deleteChat(title)} onClick={() => setForm('delete')} />
        </>
      )}
    </li>
  );
}
