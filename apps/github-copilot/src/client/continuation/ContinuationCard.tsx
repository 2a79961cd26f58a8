/** The default that new sessions start with. It saves at once. */
import type { ReactNode } from 'react';
import { Card, Hint, SwitchField } from '@dsh-tack/ui';
import type { Editing } from '../page-settings.ts';
import { continuationText } from './text.ts';

const PATH = ['continuationDefault'];

export function ContinuationCard({ editor }: Editing): ReactNode {
  const text = continuationText.use();
  if (editor.value === undefined) return null;

  return (
    <Card title={text.title}>
      <Hint>{text.disclosure}</Hint>
      <SwitchField
        label={text.newSessions}
        hint={text.newSessionsHint}
        value={editor.value.continuationDefault}
        onChange={(on) => void editor.set(PATH, on)}
      />
    </Card>
  );
}
