/** The permission gate: which calls it stops, what it does with them, and which tools it lets through. */
import { useCallback, type ReactNode } from 'react';
import {
  Card,
  ErrorNotice,
  Loading,
  Notice,
  SaveStatus,
  SelectField,
  SettingsNotices,
  useQuery,
  useSettings,
} from '@dsh-tack/ui';
import type { GatePolicy } from '../approval/policy.ts';
import { api } from './api.ts';
import { ExemptTools } from './ExemptTools.tsx';
import { pageText } from './text.ts';

const MODES = ['writes', 'all', 'off'] as const;
const ACTIONS = ['ask', 'deny'] as const;

export function GateCard(): ReactNode {
  const text = pageText.use();
  const { data, error, reload } = useQuery(useCallback((signal) => api.call('gate', {}, signal), []));
  return (
    <Card title={text.gate}>
      {error ? <ErrorNotice error={error} onRetry={reload} /> : !data && <Loading />}
      {data?.loaded === false && <Notice tone="warning">{text.gateMissing}</Notice>}
      {data?.loaded && <GateFields tools={data.tools} />}
    </Card>
  );
}

function GateFields({ tools }: { tools: readonly string[] }): ReactNode {
  const text = pageText.use();
  const editor = useSettings<GatePolicy>('github-gate');
  const policy = editor.value;
  return (
    <>
      <SettingsNotices editor={editor} />
      {policy && (
        <SelectField
          label={text.mode}
          value={policy.mode}
          options={MODES.map((value) => ({ value, label: text.modes[value] }))}
          onChange={(mode) => void editor.set(['mode'], mode)}
        />
      )}
      {policy?.mode === 'off' && <Notice tone="warning">{text.gateOff}</Notice>}
      {policy && policy.mode !== 'off' && (
        <>
          <SelectField
            label={text.action}
            hint={policy.action === 'ask' ? text.fullAccessHint : undefined}
            value={policy.action}
            options={ACTIONS.map((value) => ({ value, label: text.actions[value] }))}
            onChange={(action) => void editor.set(['action'], action)}
          />
          <ExemptTools
            tools={tools}
            exempt={policy.excludeTools}
            onChange={(tool, isExempt) =>
              void editor.set(['excludeTools', tool], isExempt ? tool : undefined)
            }
          />
        </>
      )}
      <SaveStatus editor={editor} labels={{ mode: text.mode, action: text.action }} />
    </>
  );
}
