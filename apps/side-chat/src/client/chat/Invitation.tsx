/** What a chat shows before its first question: what it is for, and the way back to earlier ones. */
import type { ReactNode } from 'react';
import { EarlierChats } from '../stream/index.ts';
import { text } from '../text.ts';
import css from './chat.module.css';

export function Invitation({ mainId }: { mainId: string }): ReactNode {
  const words = text.use();

  return (
    <div className={css.invitation}>
      <div className={css.welcome}>
        <h3>{words.invitation}</h3>
        <p>{words.promise}</p>
      </div>
      <EarlierChats mainId={mainId} />
    </div>
  );
}
