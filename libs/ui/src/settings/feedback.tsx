/** What a page shows about its settings, besides the fields. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import type { Path, SettingsEditor } from '@dsh-tack/settings/client';
import { commonText } from '../language/common-text.ts';
import { Row } from '../layout/Page.tsx';
import { ErrorNotice, Notice, Status } from '../layout/Status.tsx';
import { ConflictNotice } from './ConflictNotice.tsx';

interface EditorProps {
  readonly editor: SettingsEditor<unknown>;
}

/** For the top of a page: loading, and what is wrong with the stored settings. */
export function SettingsNotices({ editor }: EditorProps): ReactNode {
  const text = commonText.use();
  const { saved, error } = editor.getState();
  if (saved === undefined && error === undefined) return <Status tone="busy">{text.loading}</Status>;
  if (saved === undefined) return <ErrorNotice error={error} onRetry={() => void editor.refresh()} />;
  return (
    <>
      {saved.problem !== null && <Notice tone="error">{saved.problem}</Notice>}
      {saved.ignoredKeys.length > 0 && (
        <Notice tone="warning">{text.ignoredKeys(saved.ignoredKeys.join(', '))}</Notice>
      )}
    </>
  );
}

/** How the last save went: waiting, saving, saved, failed or in conflict. */
export function SaveStatus({ editor }: EditorProps): ReactNode {
  const text = commonText.use();
  const { phase, error, conflicts } = editor.getState();
  return (
    <>
      {(phase === 'waiting' || phase === 'saving') && <Status tone="busy">{text[phase]}</Status>}
      {phase === 'saved' && <Status tone="ok">{text.saved}</Status>}
      {phase === 'failed' && <ErrorNotice error={error} onRetry={() => void editor.retry()} />}
      {conflicts.map((conflict) => (
        <ConflictNotice
          key={conflict.path.join('.')}
          conflict={conflict}
          onKeep={(side) => void editor.resolve(conflict, side)}
        />
      ))}
    </>
  );
}

/** Saves or discards the part of the draft under `prefix`. */
export function SaveBar({ editor, prefix = [] }: EditorProps & { prefix?: Path }): ReactNode {
  const text = commonText.use();
  const unchanged = !editor.hasChanges(prefix);
  return (
    <>
      <Row>
        <Button variant="primary" size="sm" disabled={unchanged} onClick={() => void editor.save(prefix)}>
          {text.save}
        </Button>
        <Button variant="outline" size="sm" disabled={unchanged} onClick={() => editor.discard(prefix)}>
          {text.discard}
        </Button>
      </Row>
      <SaveStatus editor={editor} />
    </>
  );
}
