/** The question before a step that cannot be undone. The safe answer has the focus, which then returns to where it was. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useState, type ReactNode } from 'react';
import { useAction } from '../data/use-action.ts';
import { commonText } from '../language/common-text.ts';
import { Row } from '../layout/Page.tsx';
import { ErrorNotice, Notice } from '../layout/Status.tsx';

interface ConfirmationProps {
  readonly question: string;
  readonly yes: string;
  readonly onYes: () => Promise<unknown>;
  readonly onCancel: () => void;
  /** Translations of what `onYes` may fail with, by error code. */
  readonly messages?: Readonly<Record<string, string>>;
}

export function Confirmation({
  question,
  yes,
  onYes,
  onCancel,
  messages = {},
}: ConfirmationProps): ReactNode {
  const text = commonText.use();
  const action = useAction();
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);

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
      <ErrorNotice error={action.error} messages={messages} />
    </>
  );
}
