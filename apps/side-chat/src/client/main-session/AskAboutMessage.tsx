/** A button among the actions under each of main's answers. */
import type { ReactNode } from 'react';
import { useAnswerText, type AnswerSlotProps } from '@dsh-tack/host/client';
import { Icon } from '../icons.tsx';
import { askAbout } from './ask-about.ts';
import css from './ask-about.module.css';
import { text } from './text.ts';

export function AskAboutMessage(props: AnswerSlotProps): ReactNode {
  const words = text.use();
  const answer = useAnswerText(props);
  if (answer === '') return null;
  return (
    <button
      type="button"
      className={css.onMessage}
      aria-label={words.askAboutMessage}
      title={words.askAboutMessage}
      onClick={() => askAbout(answer)}
    >
      <Icon name="panel" />
    </button>
  );
}
