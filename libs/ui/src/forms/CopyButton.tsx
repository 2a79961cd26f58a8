/** Copies a code that is shown beside it, where it can be selected if the browser refuses. */
import { Button, writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { copyText } from '../language/copy-text.ts';

export function CopyButton({ code, autoFocus = false }: { code: string; autoFocus?: boolean }): ReactNode {
  const text = copyText.use();
  const [label, setLabel] = useState<'copyCode' | 'copied' | 'notCopied'>('copyCode');
  const copy = async (): Promise<void> => setLabel((await writeClipboard(code)) ? 'copied' : 'notCopied');
  return (
    <Button variant="primary" size="sm" autoFocus={autoFocus} aria-live="polite" onClick={() => void copy()}>
      {text[label]}
    </Button>
  );
}
