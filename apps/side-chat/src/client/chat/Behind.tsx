/** How far main has gone on since the chat last heard of it. */
import type { ReactNode } from 'react';
import { useAction } from '@dsh-tack/ui';
import type { View } from '../../transcript/view.ts';
import { api } from '../api.ts';
import { useAddress } from './address.ts';
import css from './chat.module.css';
import { Refusal } from './Refusal.tsx';
import { text } from './text.ts';

export function Behind({ behind, activity }: Pick<View, 'behind' | 'activity'>): ReactNode {
  const words = text.use();
  const { chatId } = useAddress();
  const { run, busy, error } = useAction();
  if (!behind?.steps) return null;

  return (
    <>
      <div className={css.behind}>
        <span>{words.behind(behind)}</span>
        <button
          type="button"
          title={words.catchUpHint}
          disabled={busy || activity !== 'idle'}
          onClick={() => run(() => api.call('catchUp', { chatId }))}
        >
          {words.catchUp}
        </button>
      </div>
      <Refusal error={error} />
    </>
  );
}
