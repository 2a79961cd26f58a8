/** States and problems. Their text says what happened and what to do next. */
import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { RouteError } from '@dsh-tack/host/client';
import { commonText } from '../language/common-text.ts';
import css from './layout.module.css';

export type Tone = 'ok' | 'busy' | 'warning' | 'error';

const DOTS = { ok: 'done', busy: 'ongoing', warning: 'warning', error: 'error' } as const;

export function Status({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={css.status} role="status">
      <StateDot state={DOTS[tone]} className={css.dot} />
      <div>{children}</div>
    </div>
  );
}

export function Loading(): ReactNode {
  return <Status tone="busy">{commonText.use().loading}</Status>;
}

export function Notice({ tone, children }: { tone: 'warning' | 'error'; children: ReactNode }): ReactNode {
  return (
    <div className={css.notice} data-tone={tone} role="alert">
      {children}
    </div>
  );
}

interface ErrorNoticeProps {
  readonly error: Error | undefined;
  /** Translations by error code. Other errors show the host's own message. */
  readonly messages?: Readonly<Record<string, ReactNode>>;
  readonly onRetry?: () => void;
}

export function ErrorNotice({ error, messages, onRetry }: ErrorNoticeProps): ReactNode {
  const text = commonText.use();
  if (error === undefined) return null;
  const { code = '', zh } = error instanceof RouteError ? error : {};
  return (
    <Notice tone="error">
      {messages?.[code] ?? text.errors[code] ?? text.pick({ en: error.message, zh: zh ?? error.message })}
      {onRetry && (
        <Button variant="outline" size="sm" onClick={onRetry}>
          {text.retry}
        </Button>
      )}
    </Notice>
  );
}
