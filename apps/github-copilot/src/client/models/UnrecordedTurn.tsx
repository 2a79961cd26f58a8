/** Under a Copilot turn whose last reply was cut short, and so carries no evidence of its own. */
import { Button, Modal } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { CostRows } from '../credits/CostRows.tsx';
import css from '../turns/turns.module.css';
import { ModelRows, useAttribution, type Reply } from './ModelRows.tsx';
import { modelsText } from './text.ts';

export function UnrecordedTurn(reply: Reply): ReactNode {
  const text = modelsText.use();
  const [open, setOpen] = useState(false);
  if (!useAttribution(reply).data) return null;

  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        className={css.opener}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {text.modelEvidence}
      </Button>
      <Modal open={open} title={text.modelEvidence} closeLabel={text.close} onClose={() => setOpen(false)}>
        <dl className={css.rows}>
          <ModelRows {...reply} />
          <CostRows {...reply} />
        </dl>
      </Modal>
    </>
  );
}
