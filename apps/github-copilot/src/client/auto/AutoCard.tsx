/** The switches of Auto, and of following the parent's model. Each saves at once. */
import type { ReactNode } from 'react';
import { Card, Hint, SwitchField } from '@dsh-tack/ui';
import type { Editing } from '../page-settings.ts';
import { autoText } from './text.ts';

const SWITCHES = [
  'autoSemanticAssessment',
  'autoPriceWeighting',
  'autoAllocationEvidence',
  'followParentModel',
] as const;

export function AutoCard({ editor }: Editing): ReactNode {
  const text = autoText.use();
  const { value } = editor;
  if (value === undefined) return null;

  return (
    <Card title={text.title}>
      <Hint>{text.intro}</Hint>
      {SWITCHES.map((key) => (
        <SwitchField
          key={key}
          {...text.switches[key]}
          value={value[key]}
          onChange={(on) => void editor.set([key], on)}
        />
      ))}
    </Card>
  );
}
