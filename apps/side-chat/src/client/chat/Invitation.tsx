/** What a chat shows before its first question: what it is for, and what it will start with. */
import type { ReactNode } from 'react';
import { EarlierChats } from '../stream/index.ts';
import { useAddress } from './address.ts';
import css from './chat.module.css';
import { text } from './text.ts';

export function Invitation({ children }: { children: ReactNode }): ReactNode {
  const words = text.use();
  return (
    <div className={css.invitation}>
      <div className={css.welcome}>
        <h3>{words.invitation}</h3>
        <p>{words.promise}</p>
      </div>
      <EarlierChats mainId={useAddress().mainId} />
      {children}
    </div>
  );
}
