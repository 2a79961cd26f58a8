/** Enables, pauses, shows, exports and clears local diagnostics. Nothing is read before Read status is pressed. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, Confirmation, download, ErrorNotice, Hint, Row, useAction } from '@dsh-tack/ui';
import type { DiagnosticsStatus } from '../../diagnostics/contract.ts';
import { api } from '../api.ts';
import type { Editing } from '../page-settings.ts';
import { Counts } from './Counts.tsx';
import { diagnosticsText } from './text.ts';

const KEY = 'localDiagnostics';

export function DiagnosticsCard({ editor }: Editing): ReactNode {
  const text = diagnosticsText.use();
  const action = useAction();
  const [status, setStatus] = useState<DiagnosticsStatus>();
  const [clearing, setClearing] = useState(false);
  const isOn = editor.value?.[KEY];
  if (isOn === undefined) return null;

  const read = (): void => action.run(() => api.call('diagnostics', {}).then(setStatus));
  const clear = async (): Promise<void> => {
    setStatus(await api.call('clearDiagnostics', { confirmed: true }));
    setClearing(false);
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
          {button(text.read, read)}
          {button(isOn ? text.pause : text.enable, () => void editor.set([KEY], !isOn))}
        </>
      }
    >
      <Hint>
        {isOn ? text.on : text.off} {text.hint}
      </Hint>
      {status && <Counts status={status} />}
      {status && (
        <Row>
          {button(text.export, save)}
          {button(text.clear, () => setClearing(true))}
        </Row>
      )}
      {clearing && (
        <Confirmation
          question={text.clearHint}
          yes={text.confirmClear}
          messages={text.errors}
          onYes={clear}
          onCancel={() => setClearing(false)}
        />
      )}
      <ErrorNotice error={action.error} messages={text.errors} />
    </Card>
  );
}
