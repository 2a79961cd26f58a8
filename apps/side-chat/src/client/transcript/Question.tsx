/** What the user sent: a quote, words and files. */
import type { ReactNode } from 'react';
import type { Message } from '../../transcript/view.ts';
import { SentFiles } from '../attachments/SentFiles.tsx';
import css from './transcript.module.css';

const SESSION_MENTION = /@\[((?:\\.|[^\\\]\n]){0,300})\]\(dsh-session:[^)\s]*\)/g;

export function Question({ message }: { message: Message }): ReactNode {
  return (
    <QuestionBubble {...message}>
      <SentFiles files={message.attachments} />
    </QuestionBubble>
  );
}

export function QuestionBubble(props: Pick<Message, 'text' | 'quote'> & { children?: ReactNode }): ReactNode {
  const { text, quote, children } = props;
  return (
    <div className={css.question}>
      {children}
      {(text + quote).trim() !== '' && (
        <div className={css.bubble}>
          {quote !== '' && <blockquote>{quote}</blockquote>}
          {text.trimEnd().replace(SESSION_MENTION, '@$1')}
        </div>
      )}
    </div>
  );
}
