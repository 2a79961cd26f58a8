import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import type { Conflict } from '@dsh-tack/settings/client';
import { commonText } from '../language/common-text.ts';
import { Row } from '../layout/Page.tsx';
import { Notice } from '../layout/Status.tsx';

interface ConflictNoticeProps {
  readonly conflict: Conflict;
  readonly label: string;
  readonly onKeep: (side: 'mine' | 'theirs') => void;
}

/** Shows both values of a field that two people changed at once. */
export function ConflictNotice({ conflict, label, onKeep }: ConflictNoticeProps): ReactNode {
  const text = commonText.use();
  const show = (value: unknown): string => {
    if (value === undefined || value === '') return text.notSet;
    return typeof value === 'string' ? value : JSON.stringify(value);
  };
  return (
    <Notice tone="warning">
      {text.conflict(label)}
      <div>
        {text.yours}: <code>{show(conflict.mine)}</code>
        <br />
        {text.theirs}: <code>{show(conflict.theirs)}</code>
      </div>
      <Row>
        <Button variant="outline" size="sm" onClick={() => onKeep('mine')}>
          {text.keepMine}
        </Button>
        <Button variant="outline" size="sm" onClick={() => onKeep('theirs')}>
          {text.keepTheirs}
        </Button>
      </Row>
    </Notice>
  );
}
