/** What a page shows about its settings, besides the fields. */
import { useEffect, useState, type ReactNode } from 'react';
import { RouteError } from '@dsh-tack/host/client';
import type { SettingsEditor } from '@dsh-tack/settings/client';
import { commonText } from '../language/common-text.ts';
import { ErrorNotice, Loading, Notice, Status } from '../layout/Status.tsx';
import { ConflictNotice } from './ConflictNotice.tsx';
import css from './feedback.module.css';
import { labelOf, type Labels } from './labels.ts';

interface EditorProps {
  readonly editor: SettingsEditor<unknown>;
}

/** For the top of a page: loading, and what is wrong with the stored settings. */
export function SettingsNotices({ editor }: EditorProps): ReactNode {
  const text = commonText.use();
  const { saved, error } = editor.getState();
  if (saved === undefined && error === undefined) return <Loading />;
  if (saved === undefined) return <ErrorNotice error={error} onRetry={() => void editor.refresh()} />;
  return (
    <>
      {saved.problem !== null && <Notice tone="error">{text.pick(saved.problem)}</Notice>}
      {saved.ignoredKeys.length > 0 && (
        <Notice tone="warning">{text.ignoredKeys(saved.ignoredKeys.join(', '))}</Notice>
      )}
    </>
  );
}

/** For the foot of a page, where it stays in sight: how the last save went. */
export function SaveStatus({ editor, labels = {} }: EditorProps & { readonly labels?: Labels }): ReactNode {
  const text = commonText.use();
  const { phase, error, conflicts } = editor.getState();
  const faults = (error instanceof RouteError ? error.faults : undefined)?.map((fault, index) => (
    <div key={index}>{text.fault(labelOf(fault.path, labels), fault)}</div>
  ));
  // The editor outlives its page, and a save of an earlier visit is no news.
  const [isOldNews, setOldNews] = useState(true);
  if (isOldNews && phase !== 'saved') setOldNews(false);
  // A notice covers the foot of the dialog, where the field that it is about may be.
  const hasNotice = phase === 'failed' || conflicts.length > 0;
  useEffect(() => {
    if (hasNotice) document.activeElement?.scrollIntoView({ block: 'center' });
  }, [hasNotice]);

  return (
    <div className={css.outcome}>
      {phase === 'failed' && (
        <ErrorNotice
          error={error}
          messages={{ 'invalid-settings': faults }}
          onRetry={() => void editor.retry()}
        />
      )}
      {conflicts.map((conflict) => (
        <ConflictNotice
          key={conflict.path.join('.')}
          conflict={conflict}
          label={labelOf(conflict.path, labels)}
          onKeep={(side) => void editor.resolve(conflict, side)}
        />
      ))}
      {phase !== 'failed' && phase !== 'idle' && !isOldNews && (
        <div className={css.progress} data-phase={phase}>
          <Status tone={phase === 'saved' ? 'ok' : 'busy'}>{text[phase]}</Status>
        </div>
      )}
    </div>
  );
}
