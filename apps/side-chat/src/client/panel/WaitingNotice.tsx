/** Leads to a chat that waits for the user and is not in sight. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { ErrorNotice, useAction } from '@dsh-tack/ui';
import { turnToChat } from '../main-session/handover.ts';
import { useBadges } from '../stream/hooks.ts';
import { text } from './text.ts';

export function WaitingNotice({
  except,
  className,
}: {
  except?: string;
  className: string | undefined;
}): ReactNode {
  const words = text.use();
  const { run, error } = useAction();
  const waiting = useBadges().filter(({ chatId, status }) => status === 'needs-user' && chatId !== except);
  const [first] = waiting;
  if (first === undefined) return null;

  return (
    <div className={className}>
      <span role="status">{words.waitingElsewhere(waiting.length)}</span>
      <Button variant="outline" size="sm" onClick={() => run(() => turnToChat(first))}>
        {words.show}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
