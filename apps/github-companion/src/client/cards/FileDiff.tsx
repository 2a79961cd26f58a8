/** One file's diff. The host's own block has no unchanged lines or line numbers, which a review needs. */
import type { ReactNode } from 'react';
import { showBidiControls } from '@dsh-tack/ui';
import { diffRows } from '../../cards/diff-rows.ts';
import css from './cards.module.css';

export function FileDiff({ path, patch }: { path: string; patch: string }): ReactNode {
  const rows = diffRows(showBidiControls(patch));
  const count = (wanted: string): number => rows.filter(({ kind }) => kind === wanted).length;
  return (
    <details className={css.file} open>
      <summary>
        {showBidiControls(path)} +{count('added')} −{count('removed')}
      </summary>
      <div className={css.rows} role="group" aria-label={path} tabIndex={0}>
        {rows.map(({ kind, text, before, after }, index) => (
          <div key={index} data-kind={kind}>
            <span aria-hidden>{before}</span>
            <span aria-hidden>{after}</span>
            <code>{text}</code>
          </div>
        ))}
      </div>
    </details>
  );
}
