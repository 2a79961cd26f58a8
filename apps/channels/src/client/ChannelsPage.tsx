/** Every binding under its project, and the way to add one. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useState, type ReactNode } from 'react';
import {
  Card,
  ErrorNotice,
  Hint,
  Page,
  Row,
  SaveStatus,
  SettingsNotices,
  Stack,
  useQuery,
  useSettings,
} from '@dsh-tack/ui';
import type { BindingStatus, ChannelSettings } from '../contract.ts';
import { BindingCard } from './bindings/BindingCard.tsx';
import { newBinding } from './bindings/names.ts';
import { projectsOf } from './bindings/projects.ts';
import { BindingForm } from './form/BindingForm.tsx';
import { useFieldLabels } from './form/labels.ts';
import { api, pathOf, PLUGIN, type Editor } from './host.ts';
import css from './page.module.css';
import { words } from './words.ts';

const REFRESH_MS = 1000;

export function ChannelsPage(): ReactNode {
  const text = words.use();
  const labels = useFieldLabels();
  const editor = useSettings<ChannelSettings>(PLUGIN);
  const statuses = useQuery(
    useCallback((signal) => loadStatuses(editor, signal), [editor]),
    REFRESH_MS,
  );
  // An old answer would show a binding as running while DSH is down.
  const current = statuses.error ? undefined : statuses.data;
  const [lastUsedId, setLastUsedId] = useState<string>();
  const { saved } = editor.getState();
  const bindings = saved?.value.bindings;
  const unsaved = editor.value?.bindings.filter(({ id }) => !bindings?.some((binding) => binding.id === id));

  const add = (): void => {
    const binding = newBinding();
    editor.edit(pathOf(binding), binding);
    setLastUsedId(binding.id);
  };

  return (
    <Page title={text.title} intro={text.intro}>
      <SettingsNotices editor={editor} />
      {bindings && <ErrorNotice error={statuses.error} />}
      {editor.value?.bindings.length === 0 && <Hint>{text.empty}</Hint>}
      {projectsOf(bindings ?? []).map(({ folder, name = text.noProject, members }) => (
        <div key={folder} role="group" aria-label={name}>
          <Stack>
            <div>
              <h3 className={css.projectName}>{name}</h3>
              <Hint>{folder}</Hint>
            </div>
            {members.map((binding) => (
              <BindingCard
                key={binding.id}
                editor={editor}
                binding={binding}
                status={current?.find(({ id }) => id === binding.id)}
                takesFocus={binding.id === lastUsedId}
                onUse={() => setLastUsedId(binding.id)}
                onChange={statuses.reload}
              />
            ))}
          </Stack>
        </div>
      ))}
      {unsaved?.map((binding) => (
        <Card key={binding.id} title={text.newBinding}>
          <BindingForm editor={editor} draft={binding} isNew />
        </Card>
      ))}
      {unsaved?.length === 0 && (
        <Row>
          <Button variant={bindings?.length === 0 ? 'primary' : 'outline'} size="sm" onClick={add}>
            {text.add}
          </Button>
        </Row>
      )}
      <SaveStatus editor={editor} labels={labels} />
    </Page>
  );
}

/** Pairing and signing in change the settings from the host's side, so those are read again too. */
async function loadStatuses(editor: Editor, signal: AbortSignal): Promise<readonly BindingStatus[]> {
  const statuses = await api.call('status', {}, signal);
  await editor.refresh();
  return statuses;
}
