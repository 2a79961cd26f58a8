/** Turns the active chat into a normal session. A refusal takes a line of its own in the panel's head. */
import type { ReactNode } from 'react';
import { useAction } from '@dsh-tack/ui';
import { Refusal } from '../chat/Refusal.tsx';
import { keepAsSession } from '../main-session/handover.ts';
import { useBadges } from '../stream/hooks.ts';
import { IconButton } from './IconButton.tsx';
import css from './panel.module.css';
import { text } from './text.ts';

export function KeepButton({ chatId }: { chatId: string }): ReactNode {
  const words = text.use();
  const { run, busy, error } = useAction();
  const isWorking = useBadges().some((badge) => badge.chatId === chatId);
  return (
    <>
      <IconButton
        icon="keep"
        label={words.keep}
        disabled={busy || isWorking}
        onClick={() => run(() => keepAsSession(chatId))}
      />
      {error && (
        <div className={css.refusal}>
          <Refusal error={error} />
        </div>
      )}
    </>
  );
}
