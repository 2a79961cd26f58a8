/** A part of a page that stays folded until it is wanted. */
import { useEffect, useRef, type ReactNode } from 'react';
import css from './layout.module.css';

interface DisclosureProps {
  readonly summary: string;
  /** Unfolds it. Only the user folds it again, so nothing vanishes while they read. */
  readonly isNeeded?: boolean;
  readonly children: ReactNode;
}

export function Disclosure({ summary, isNeeded = false, children }: DisclosureProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isNeeded && details.current) details.current.open = true;
  }, [isNeeded]);

  return (
    <details ref={details}>
      <summary className={css.summary}>{summary}</summary>
      <div className={css.stack}>{children}</div>
    </details>
  );
}
