/** Enables, pauses, shows, exports and clears local diagnostics. Nothing is read before Read status is pressed. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, download, ErrorNotice, Hint, Row, SaveStatus, useAction, useSettings } from '@dsh-tack/ui';
import { PLUGIN } from '../../contract.ts';
import type { DiagnosticsStatus } from '../../diagnostics/contract.ts';
import { api } from '../api.ts';
import { Counts } from './Counts.tsx';
import { diagnosticsText } from './text.ts';

const KEY = 'localDiagnostics';

export function DiagnosticsCard(): ReactNode {
  const text = diagnosticsText.use();
  const editor = useSettings<Record<typeof KEY, boolean>>(PLUGIN);
  const action = useAction();
  const [status, setStatus] = useState<DiagnosticsStatus>();
  const [clearing, setClearing] = useState(false);
  const isOn = editor.value?.[KEY];
  if (isOn === undefined) return null;

  const show = (load: () => Promise<DiagnosticsStatus>): void => {
    setClearing(false);
    action.run(() => load().then(setStatus));
  };
  const save = (): void =>
    download('copilot-diagnostics.json', 'application/json', JSON.stringify(status?.exported, null, 2));
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button variant="outline" size="sm" onClick={onClick}>
      {label}
    </Button>
  );

  return (
    <Card
      title={text.title}
      actions={
        <>
          {button(text.read, () => show(() => api.call('diagnostics', {})))}
          {button(isOn ? text.pause : text.enable, () => void editor.set([KEY], !isOn))}
        </>
      }
    >
      <Hint>
        {isOn ? text.on : text.off} {text.hint}
      </Hint>
      {editor.hasChanges([KEY]) && <SaveStatus editor={editor} />}
      {status && <Counts status={status} />}
      {clearing && <Hint>{text.clearHint}</Hint>}
      {status && (
        <Row>
          {clearing
            ? button(text.confirmClear, () => show(() => api.call('clearDiagnostics', { confirmed: true })))
            : button(text.export, save)}
          {/* One button, so that the focus stays on the harmless choice. */}
          {button(clearing ? text.cancel : text.clear, () => setClearing(!clearing))}
        </Row>
      )}
      <ErrorNotice error={action.error} messages={text.errors} />
    </Card>
  );
}
