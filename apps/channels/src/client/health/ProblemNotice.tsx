/** A problem with its next step, in the page's language, and then the platform's own words. */
import type { ReactNode } from 'react';
import { Notice } from '@dsh-tack/ui';
import type { Problem } from '../../bindings/problems.ts';
import { problemWords } from './problem-words.ts';

export function ProblemNotice({ problem: { code, detail } }: { problem: Problem }): ReactNode {
  return (
    <Notice tone="error">
      {problemWords.use()[code]}
      {detail !== '' && <code>{detail}</code>}
    </Notice>
  );
}
