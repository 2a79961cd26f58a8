/** Says why the figures beside it may be too low, or are not safe on disk. */
import type { ReactNode } from 'react';
import { Notice } from '@dsh-tack/ui';
import type { LedgerGaps } from '../../credits/contract.ts';
import { creditsText } from './text.ts';

export function GapNotices({ gaps: { unreadable, unsaved } }: { gaps: LedgerGaps }): ReactNode {
  const text = creditsText.use();
  return (
    <>
      {unsaved > 0 && <Notice tone="error">{text.unsaved(unsaved)}</Notice>}
      {unreadable > 0 && <Notice tone="warning">{text.unreadable(unreadable)}</Notice>}
    </>
  );
}
