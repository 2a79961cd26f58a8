/** One labelled fact about a finished turn. */
import type { ReactNode } from 'react';

export function EvidenceRow({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}
