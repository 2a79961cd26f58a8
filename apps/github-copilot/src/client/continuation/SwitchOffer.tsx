/** Asked before a session without continuation changes its account. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { Hint, Notice, Row } from '@dsh-tack/ui';
import { continuationText } from './text.ts';

interface OfferProps {
  readonly busy: boolean;
  readonly onSwitch: (enable: boolean) => void;
  readonly onCancel: () => void;
}

export function SwitchOffer({ busy, onSwitch, onCancel }: OfferProps): ReactNode {
  const text = continuationText.use();
  return (
    <Notice tone="warning">
      {text.offer}
      <Hint>{text.disclosure}</Hint>
      <Row>
        <Button variant="primary" size="sm" disabled={busy} onClick={() => onSwitch(true)}>
          {text.enableAndSwitch}
        </Button>
        <Button variant="outline" size="sm" disabled={busy} onClick={() => onSwitch(false)}>
          {text.keepOffAndSwitch}
        </Button>
        <Button variant="ghost" size="sm" disabled={busy} onClick={onCancel}>
          {text.cancel}
        </Button>
      </Row>
    </Notice>
  );
}
