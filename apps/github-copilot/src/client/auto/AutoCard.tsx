/** The switches of Auto, and of following the parent's model. Each saves at once. */
import type { ReactNode } from 'react';
import { Card, Hint, SwitchField, useSettings } from '@dsh-tack/ui';
import { PLUGIN } from '../../contract.ts';
import { autoText } from './text.ts';

const SWITCHES = [
  'autoSemanticAssessment',
  'autoPriceWeighting',
  'autoAllocationEvidence',
  'followParentModel',
] as const;

export function AutoCard(): ReactNode {
  const text = autoText.use();
  const editor = useSettings<Record<(typeof SWITCHES)[number], boolean>>(PLUGIN);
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
