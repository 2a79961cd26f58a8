/** Shows what `/harness-review` found. The host folds a result into one line, and hides it in an empty session. */
import { Modal } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useState, type ReactNode } from 'react';
import { onCommandText, type ClientContext } from '@dsh-tack/host/client';
import css from './report.module.css';
import { pageText } from './text.ts';

export function CommandResult({ ctx }: { ctx: ClientContext }): ReactNode {
  const text = pageText.use();
  const [result, setResult] = useState<string>();
  useEffect(() => onCommandText(ctx, 'harness-review', setResult), [ctx]);
  return (
    <Modal
      open={result !== undefined}
      onClose={() => setResult(undefined)}
      title={text.title}
      closeLabel={text.close}
      className={css.dialog ?? ''}
    >
      <div className={css.summary} role="group" aria-label={text.report} tabIndex={0}>
        {result}
      </div>
    </Modal>
  );
}
