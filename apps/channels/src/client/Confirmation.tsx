/** The question before a step that cannot be undone. The safe answer has the focus. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { ErrorNotice, Notice, Row, useAction } from '@dsh-tack/ui';
import { words } from './words.ts';

interface ConfirmationProps {
  readonly question: string;
  readonly yes: string;
  readonly onYes: () => Promise<unknown>;
  readonly onCancel: () => void;
}

export function Confirmation({ question, yes, onYes, onCancel }: ConfirmationProps): ReactNode {
  const text = words.use();
  const action = useAction();
  return (
    <>
      <Notice tone="warning">
        {question}
        <Row>
          <Button variant="primary" size="sm" onClick={() => action.run(onYes)}>
            {yes}
          </Button>
          <Button variant="outline" size="sm" autoFocus onClick={onCancel}>
            {text.cancel}
          </Button>
        </Row>
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}
