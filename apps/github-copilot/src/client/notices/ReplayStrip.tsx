/** The way on after Copilot has refused a history. It asks for consent once, and never sends anything. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { ErrorNotice, Hint, Row, useAction } from '@dsh-tack/ui';
import type { Notices } from '../../notices/contract.ts';
import { api } from '../api.ts';
import { continuationText } from '../continuation/text.ts';
import { Strip } from './Strip.tsx';
import { noticesText } from './text.ts';

interface ReplayProps {
  readonly session: string;
  readonly notice: NonNullable<Notices['replay']>;
  readonly onChange: () => void;
}

export function ReplayStrip({ session, notice, onChange }: ReplayProps): ReactNode {
  const { id, model, replayed, omitted, policy } = notice;
  const text = noticesText.use().replay;
  const { disclosure, followsParent, errors } = continuationText.use();
  const action = useAction();
  const state = replayed === 0 ? 'nothingLeft' : policy.on ? 'ready' : 'refused';
  const enable = (): void =>
    action.run(() => api.call('chooseContinuation', { session, on: true }).finally(onChange));

  return (
    <Strip id={id} tone={state === 'ready' ? 'ok' : 'warning'} says={text[state]}>
      {state === 'refused' && <Hint>{policy.followsParent ? followsParent : disclosure}</Hint>}
      {state === 'refused' && !policy.followsParent && (
        <Row>
          <Button variant="primary" size="sm" disabled={action.busy} onClick={enable}>
            {text.enable}
          </Button>
        </Row>
      )}
      <ErrorNotice error={action.error} messages={errors} />
      <details>
        <summary>{text.details}</summary>
        {text.counts(model, replayed, omitted)}
      </details>
    </Strip>
  );
}
