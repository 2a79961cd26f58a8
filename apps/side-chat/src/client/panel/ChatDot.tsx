/** How a chat is doing, as a dot with a name. */
import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import type { ChatSummary } from '../../contract.ts';
import css from './panel.module.css';
import { text } from './text.ts';

export type ChatStatus = ChatSummary['status'] | 'unread';

const DOTS = { running: 'ongoing', 'needs-user': 'warning', unread: 'done' } as const;

export function ChatDot({ status }: { status: ChatStatus }): ReactNode {
  const words = text.use();
  if (status === 'idle') return null;
  return (
    <span className={css.dot} role="img" aria-label={words.statuses[status]} title={words.statuses[status]}>
      <StateDot state={DOTS[status]} />
    </span>
  );
}
