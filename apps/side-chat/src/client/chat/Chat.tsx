/** The panel's usual content: one chat's messages above its composer. */
import { useState, type ReactNode } from 'react';
import { ErrorNotice, Status } from '@dsh-tack/ui';
import { useStore } from '../store.ts';
import { text } from '../text.ts';
import { Transcript } from '../transcript/Transcript.tsx';
import css from './chat.module.css';
import { Composer } from './Composer.tsx';
import { Invitation } from './Invitation.tsx';
import { PageChat } from './page-chat.ts';
import { useStream } from './use-stream.ts';

export function Chat({ chatId, mainId }: { chatId: string; mainId: string }): ReactNode {
  const words = text.use();
  const [chat] = useState(() => new PageChat({ chatId, mainId, mainTitle: null }));
  const { view, sending, error } = useStore(chat);
  const stream = useStream(chat);

  return (
    <>
      {chat.blank && <Invitation mainId={chat.address.mainId} />}
      {!chat.blank && view && (
        <Transcript view={view} sending={sending?.text} onAskAgain={() => chat.askAgain()} />
      )}
      <div className={css.foot}>
        {!view && !stream.error && !stream.reconnecting && <Status tone="busy">{words.loading}</Status>}
        {stream.reconnecting && <Status tone="warning">{words.reconnecting}</Status>}
        <ErrorNotice error={stream.error} messages={words.errors} onRetry={stream.retry} />
        <ErrorNotice error={error} messages={words.errors} />
        <Composer chat={chat} takeFocus={false} />
      </div>
    </>
  );
}
