/** The Actions cost guard. */
import type { ReactNode } from 'react';
import { Card, SelectField, SwitchField, useSettings } from '@dsh-tack/ui';
import type { GuardSettings } from './page-settings.ts';
import { pageText } from './text.ts';

const COOLDOWN_MINUTES = [0, 5, 10, 15, 30, 60, 120, 240];

export function GuardCard(): ReactNode {
  const text = pageText.use();
  const editor = useSettings<GuardSettings>('github-tools');
  if (editor.value === undefined) return null;
  const { actionsGuardEnabled: isOn, actionsGuardTagCooldownMinutes: cooldown } = editor.value;
  // The settings file may hold any other length.
  const choices = [...new Set([...COOLDOWN_MINUTES, cooldown])].sort((a, b) => a - b);
  return (
    <Card title={text.guard}>
      <SwitchField
        label={text.guardOn}
        hint={text.guardHint}
        value={isOn}
        onChange={(on) => void editor.set(['actionsGuardEnabled'], on)}
      />
      <SwitchField
        label={text.refuseWhileRunning}
        disabled={!isOn}
        value={editor.value.actionsGuardRefuseOnInProgress}
        onChange={(on) => void editor.set(['actionsGuardRefuseOnInProgress'], on)}
      />
      <SelectField
        label={text.cooldown}
        disabled={!isOn}
        value={String(cooldown)}
        options={choices.map((minutes) => ({ value: String(minutes), label: text.minutes(minutes) }))}
        onChange={(minutes) => void editor.set(['actionsGuardTagCooldownMinutes'], Number(minutes))}
      />
    </Card>
  );
}
