/** One notice: a line that says what happened, what goes with it, and the button that closes it. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useReducer, type ReactNode } from 'react';
import { Status, type Tone } from '@dsh-tack/ui';
import { Lifetimes } from './lifetimes.ts';
import css from './notices.module.css';
import { noticesText } from './text.ts';

interface StripProps {
  /** Of the event and its state. Closing hides this one only. */
  readonly id: string;
  readonly tone: Tone;
  readonly says: string;
  readonly lifetimeMs?: number;
  readonly children?: ReactNode;
}

const lifetimes = new Lifetimes();

export function Strip({ id, tone, says, lifetimeMs = Infinity, children }: StripProps): ReactNode {
  const text = noticesText.use();
  const [, render] = useReducer((count: number) => count + 1, 0);
  const leftMs = lifetimes.leftOf(id, lifetimeMs, Date.now());
  const close = (): void => {
    lifetimes.end(id);
    render();
  };

  useEffect(() => {
    if (leftMs === 0 || leftMs === Infinity) return;
    const timer = setTimeout(close, leftMs);
    return () => clearTimeout(timer);
  });

  if (leftMs === 0) return null;
  return (
    <div className={css.strip}>
      <div className={css.body}>
        <Status tone={tone}>{says}</Status>
        {children}
      </div>
      <Button variant="ghost" size="sm" onClick={close}>
        {text.close}
      </Button>
    </div>
  );
}
