/** A link that leaves the settings open, and tells the other side nothing of this host. */
import type { ReactNode } from 'react';

export function OutsideLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
