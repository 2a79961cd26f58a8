/** The panel's frame. It floats beside the conversation, and the rest of the page stays usable. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ButtonHTMLAttributes, KeyboardEvent, ReactNode } from 'react';
import { Chat } from '../chat/Chat.tsx';
import type { PageChat } from '../chat/page-chat.ts';
import { Icon, type IconName } from '../icons.tsx';
import { isComposing } from '../is-composing.ts';
import { AllChats } from '../list/AllChats.tsx';
import { useStore } from '../store.ts';
import { text } from '../text.ts';
import { HEADER_BUTTON_ID } from './HeaderButton.tsx';
import { panel } from './panel-state.ts';
import css from './panel.module.css';
import { usePlacement } from './use-placement.ts';

export function Panel(): ReactNode {
  const { shows, current, takeFocus } = useStore(panel);
  if (shows === 'nothing' || current === undefined) return null;
  return <OpenPanel key={current.mainId} {...current} listing={shows === 'list'} takeFocus={takeFocus} />;
}

function OpenPanel(props: {
  mainId: string;
  chat: PageChat;
  listing: boolean;
  takeFocus: boolean;
}): ReactNode {
  const { mainId, chat, listing, takeFocus } = props;
  const words = text.use();
  const frame = usePlacement();

  return (
    <aside
      ref={frame}
      className={css.panel}
      aria-label={words.sideChat}
      tabIndex={-1}
      onKeyDown={closeOnEscape}
    >
      <div className={css.head}>
        <h2>{listing ? words.allChats : words.sideChat}</h2>
        {!listing && (
          <span className={css.mode} title={words.readOnlyHint}>
            {words.readOnly}
          </span>
        )}
        <div className={css.actions}>
          <IconButton icon="add" label={words.newChat} onClick={() => panel.showNewChat()} />
          <IconButton
            icon="list"
            label={words.allChats}
            aria-pressed={listing}
            onClick={() => panel.show(listing ? 'chat' : 'list')}
          />
          <IconButton icon="close" label={words.close} onClick={close} />
        </div>
      </div>
      {!listing && chat.address.mainId !== mainId && (
        <p className={css.beside}>{words.beside(chat.address.mainTitle ?? words.untitled)}</p>
      )}
      {listing ? <AllChats /> : <Chat key={chat.address.chatId} chat={chat} takeFocus={takeFocus} />}
    </aside>
  );
}

function IconButton(
  props: { icon: IconName; label: string } & ButtonHTMLAttributes<HTMLButtonElement>,
): ReactNode {
  const { icon, label, ...button } = props;
  return (
    <Button {...button} size="sm" aria-label={label} title={label}>
      <Icon name={icon} />
    </Button>
  );
}

function close(): void {
  panel.show('nothing');
  document.getElementById(HEADER_BUTTON_ID)?.focus();
}

function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || isComposing(event)) return;
  event.stopPropagation();
  close();
}
