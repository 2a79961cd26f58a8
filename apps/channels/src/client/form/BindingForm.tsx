/** Edits the draft of one binding, new or saved, and saves or drops it. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ErrorNotice, Form, Row, SelectField, useQuery } from '@dsh-tack/ui';
import type { Binding, Choices } from '../../contract.ts';
import { api, pathOf, type Editor } from '../host.ts';
import { platformOf, PLATFORMS, RARE_FIELDS, type PlatformId } from '../platforms.ts';
import { words } from '../words.ts';
import { AgentFields } from './AgentFields.tsx';
import { ProjectField } from './ProjectField.tsx';
import { RareFields } from './RareFields.tsx';
import { formWords } from './words.ts';

interface BindingFormProps {
  readonly editor: Editor;
  readonly draft: Binding;
  readonly isNew?: boolean;
  readonly onClose?: () => void;
}

const loadChoices = (signal: AbortSignal): Promise<Choices> => api.call('choices', {}, signal);

export function BindingForm({ editor, draft, isNew = false, onClose }: BindingFormProps): ReactNode {
  const { platforms, cancel } = words.use();
  const text = formWords.use();
  const choices = useQuery(loadChoices);
  const path = pathOf(draft);
  const platform = platformOf(draft);
  // A saved binding's token and owners belong to its platform, which can be chosen only once.
  const [choosesPlatform] = useState(isNew || platform === undefined);

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.querySelector('select')?.focus();
  }, []);

  // A save can also go through later, after a retry or once a conflict is settled.
  const [isSubmitted, setSubmitted] = useState(false);
  const isSaved = isSubmitted && !editor.hasChanges(path);
  useEffect(() => {
    if (isSaved) onClose?.();
  }, [isSaved, onClose]);

  const edit = (field: keyof Binding, value: unknown): void => {
    setSubmitted(false);
    editor.edit(pathOf(draft, field), value);
  };
  const choosePlatform = (next: PlatformId): void => {
    // An address typed for one platform must not receive another's token.
    for (const field of platform ? RARE_FIELDS[platform] : []) {
      if (field !== 'credentialRef') edit(field, Array.isArray(draft[field]) ? [] : undefined);
    }
    edit('platform', next);
  };
  const drop = (): void => {
    editor.discard(path);
    onClose?.();
  };

  return (
    <Form
      formRef={form}
      onSubmit={() => {
        setSubmitted(true);
        void editor.save(path);
      }}
    >
      {choosesPlatform && (
        <SelectField
          label={text.platform}
          value={draft.platform as PlatformId}
          options={[...new Set([...PLATFORMS, draft.platform as PlatformId])].map((value) => ({
            value,
            label: platforms[value] ?? value,
          }))}
          onChange={choosePlatform}
        />
      )}
      <ErrorNotice error={choices.error} onRetry={choices.reload} />
      <ProjectField
        folder={draft.workspace}
        offered={choices.data?.workspaces}
        onChange={(folder) => edit('workspace', folder)}
      />
      <AgentFields draft={draft} choices={choices.data} isNew={isNew} onEdit={edit} />
      {platform && <RareFields draft={draft} platform={platform} onEdit={edit} />}
      <Row>
        <Button type="submit" variant="primary" size="sm" disabled={!draft.workspace?.trim()}>
          {text.save}
        </Button>
        <Button variant="outline" size="sm" onClick={drop}>
          {cancel}
        </Button>
      </Row>
    </Form>
  );
}
