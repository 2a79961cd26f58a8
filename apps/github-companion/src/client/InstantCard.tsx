/** A card whose controls save at once. Cards share one editor, so each reports only on the saves made in it. */
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Card, SaveStatus } from '@dsh-tack/ui';

type InstantCardProps = ComponentProps<typeof SaveStatus> & { title: string; children: ReactNode };

export function InstantCard({ editor, title, children }: InstantCardProps): ReactNode {
  const [isInUse, setInUse] = useState(false);
  return (
    <div
      onChange={() => setInUse(true)}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget !== null && !currentTarget.contains(relatedTarget)) setInUse(false);
      }}
    >
      <Card title={title}>
        {children}
        {isInUse && <SaveStatus editor={editor} />}
      </Card>
    </div>
  );
}
