/** Whether the host's search goes through the plugin, how to make it so, and who searches. Each choice saves at once. */
import { CodeBlock } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import {
  Card,
  Columns,
  copyText,
  Disclosure,
  ErrorNotice,
  Hint,
  SelectField,
  Status,
  useQuery,
} from '@dsh-tack/ui';
import { FALLBACKS, PRIMARIES, SEARCHER_NAMES } from '../../search/choices.ts';
import type { SearchSetup } from '../../search/contract.ts';
import { api } from '../api.ts';
import type { Editing } from '../page-settings.ts';
import { searchText } from './text.ts';

const POLL_MS = 2000;
const FIELDS = [
  ['searchProvider', PRIMARIES],
  ['searchFallback', FALLBACKS],
] as const;

const loadSetup = (signal: AbortSignal): Promise<SearchSetup> => api.call('searchSetup', {}, signal);

export function SearchCard({ editor }: Editing): ReactNode {
  const text = searchText.use();
  const { copy, copied } = copyText.use();
  const { data: setup, error } = useQuery(loadSetup, POLL_MS);
  const { value } = editor;
  if (value === undefined) return null;
  const names = { ...SEARCHER_NAMES, ...text.choices };

  return (
    <Card title={text.title}>
      {setup ? (
        <Status tone={setup.state === 'on' ? 'ok' : 'warning'}>{text.states[setup.state]}</Status>
      ) : (
        <ErrorNotice error={error} />
      )}
      {setup?.state === 'off' && (
        <Disclosure summary={text.howTo}>
          <Hint>{text.addTo(setup.file)}</Hint>
          <CodeBlock code={setup.patch} copyLabel={copy} copiedLabel={copied} />
        </Disclosure>
      )}
      <Columns>
        {FIELDS.map(([key, choices]) => (
          <SelectField
            key={key}
            label={text.labels[key]}
            value={value[key]}
            options={choices.map((choice) => ({ value: choice, label: names[choice] }))}
            onChange={(choice) => void editor.set([key], choice)}
          />
        ))}
      </Columns>
      <Hint>{value.enabled ? text.hint : text.disabled}</Hint>
    </Card>
  );
}
