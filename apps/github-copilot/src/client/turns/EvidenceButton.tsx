/** The button under a finished turn, and its dialog. The rows mount only while that is open, so they may ask the host for more. */
import { Button, Modal } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { accountText } from '../account/text.ts';
import css from './turns.module.css';

export function EvidenceButton(props: { label: string; title: string; children: ReactNode }): ReactNode {
  const { close } = accountText.use();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        className={css.opener}
        title={props.label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>{props.label}</span>
      </Button>
      <Modal open={open} title={props.title} closeLabel={close} onClose={() => setOpen(false)}>
        <dl className={css.rows}>{props.children}</dl>
      </Modal>
    </>
  );
}
