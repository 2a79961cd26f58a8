/** The chat's own model and reasoning effort. */
import type { MenuEntry } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, type ReactNode } from 'react';
import { useStore } from '../store.ts';
import { catalogue, isSameModel } from './models.ts';
import { Picker } from './Picker.tsx';
import css from './pickers.module.css';
import { text } from './text.ts';
import type { Choices } from './use-choices.ts';

export function ModelPicker({ choices: { chosen, preview, choose } }: { choices: Choices }): ReactNode {
  const words = text.use();
  const { list, error } = useStore(catalogue);
  const { models = [], failures = [] } = list ?? {};

  useEffect(() => {
    if (!catalogue.get().list) catalogue.load();
  }, []);

  if (!chosen) return <div className={css.pickers} />;
  const { model } = chosen;
  const current = models.find((option) => isSameModel(option, model));
  const effort = model.reasoningEffort ?? current?.defaultEffort ?? undefined;

  const entries = models.flatMap((option, index): MenuEntry[] => [
    ...(option.provider === models[index - 1]?.provider ? [] : [note(option.providerName)]),
    { id: String(index), label: option.name },
  ]);
  const notes = [
    ...failures.map(({ providerName, message }) => `${providerName}: ${message}`),
    error?.message ?? words.losesCache,
  ];

  const pickModel = (id: string): void => {
    const option = models[Number(id)];
    if (!option || option === current) return;
    // Each model has efforts of its own. Back on main's model, main's effort returns with it.
    const fresh = { provider: option.provider, model: option.model };
    choose({ model: preview && isSameModel(option, preview.model) ? preview.model : fresh });
  };

  return (
    <div className={css.pickers}>
      <Picker
        label={words.model}
        value={current?.name ?? model.model}
        items={entries}
        footer={notes.map(note)}
        selectedId={current && String(models.indexOf(current))}
        onOpen={() => catalogue.load()}
        onSelect={pickModel}
      />
      {current && current.efforts.length > 0 && (
        <Picker
          label={words.effort}
          value={current.efforts.find(({ id }) => id === effort)?.name ?? words.defaultEffort}
          items={[note(words.effort), ...current.efforts.map(({ id, name }) => ({ id, label: name }))]}
          selectedId={effort}
          onSelect={(reasoningEffort) => choose({ model: { ...model, reasoningEffort } })}
        />
      )}
    </div>
  );
}

function note(words: string): MenuEntry {
  return { type: 'label', id: `note ${words}`, text: words };
}
