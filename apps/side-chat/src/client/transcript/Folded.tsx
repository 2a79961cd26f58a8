/** One line that opens on its details, which are drawn only then. */
import { useState, type ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import css from './folded.module.css';

export function Folded({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className={css.folded} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="chevron" />
        {summary}
      </summary>
      {open && children}
    </details>
  );
}

/** Text exactly as a tool got or gave it. */
export function Verbatim({ children }: { children: string }): ReactNode {
  return <pre className={css.verbatim}>{children}</pre>;
}
