/** Every binding with its health, and the way to add one. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  ErrorNotice,
  Hint,
  Page,
  Row,
  SaveStatus,
  SettingsNotices,
  useQuery,
  useSettings,
} from '@dsh-tack/ui';
import type { ChannelSettings } from '../contract.ts';
import { BindingCard } from './BindingCard.tsx';
import { loadStatus, PLUGIN } from './host.ts';
import { NewBinding } from './NewBinding.tsx';
import { words } from './words.ts';

const REFRESH_MS = 1000;

export function ChannelsPage(): ReactNode {
  const text = words.use();
  const editor = useSettings<ChannelSettings>(PLUGIN);
  const status = useQuery(loadStatus, REFRESH_MS);
  const [isAdding, setAdding] = useState(false);
  const { saved, phase, conflicts } = editor.getState();
  const bindings = saved?.value.bindings;

  // The page can be taller than the dialog, and a refused save must still be seen.
  const saveStatus = useRef<HTMLDivElement>(null);
  const isRefused = phase === 'failed' || conflicts.length > 0;
  useEffect(() => {
    if (isRefused) saveStatus.current?.scrollIntoView({ block: 'nearest' });
  }, [isRefused]);

  return (
    <Page title={text.title} intro={text.intro}>
      <SettingsNotices editor={editor} />
      <ErrorNotice error={status.error} />
      {bindings?.length === 0 && !isAdding && <Hint>{text.empty}</Hint>}
      {bindings?.map((binding) => (
        <BindingCard
          key={binding.id}
          editor={editor}
          binding={binding}
          status={status.data?.find(({ id }) => id === binding.id)}
          onChange={status.reload}
        />
      ))}
      {bindings && isAdding && (
        <NewBinding editor={editor} others={bindings} onClose={() => setAdding(false)} />
      )}
      {bindings && !isAdding && (
        <Row>
          <Button variant="outline" size="sm" onClick={() => setAdding(true)}>
            {text.add}
          </Button>
        </Row>
      )}
      <div ref={saveStatus}>
        <SaveStatus editor={editor} />
      </div>
    </Page>
  );
}
