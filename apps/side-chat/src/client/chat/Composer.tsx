/** Where a question is typed. Enter sends it, and Shift+Enter breaks the line. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useLayoutEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import { isComposing } from '../is-composing.ts';
import { useStore } from '../store.ts';
import { text } from '../text.ts';
import css from './chat.module.css';
import type { PageChat } from './page-chat.ts';

export function Composer({ chat, takeFocus }: { chat: PageChat; takeFocus: boolean }): ReactNode {
  const words = text.use();
  const { draft } = useStore(chat);
  const input = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.style.height = 'auto';
    input.current.style.height = `${input.current.scrollHeight}px`;
  }, [draft]);

  // A restored draft is continued at its end.
  useLayoutEffect(() => {
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    chat.sendDraft();
  };

  const onClick = (event: MouseEvent): void => {
    input.current?.focus();
    // Send turns into Stop, which the second half of a double click must not press.
    if (event.detail > 1) return;
    if (chat.busy) chat.stop();
    else chat.sendDraft();
  };

  return (
    <div className={css.composer}>
      <textarea
        ref={input}
        rows={1}
        aria-label={words.question}
        placeholder={words.placeholder}
        autoFocus={takeFocus}
        value={draft}
        onChange={(event) => chat.type(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <Button
        variant="primary"
        size="sm"
        className={css.send}
        aria-label={chat.busy ? words.stop : words.send}
        disabled={!chat.busy && !chat.canSend}
        onClick={onClick}
      >
        <Icon name={chat.busy ? 'stop' : 'send'} />
      </Button>
    </div>
  );
}
