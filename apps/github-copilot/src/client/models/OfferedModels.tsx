/** The models that the plan offers, each with Exclude or Restore, and High cost. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Notice, Status, useSettings } from '@dsh-tack/ui';
import { PLUGIN } from '../../contract.ts';
import type { ModelSummary } from '../../models/contract.ts';
import css from './models.module.css';
import { PreferenceQueue, type MarkList } from './preference-queue.ts';
import { modelsText } from './text.ts';

type Marks = Readonly<Record<MarkList, readonly string[]>>;

export function OfferedModels({ models }: { models: readonly ModelSummary[] }): ReactNode {
  const editor = useSettings<Marks>(PLUGIN);
  const [queue] = useState(() => new PreferenceQueue(editor));
  useSyncExternalStore(queue.subscribe, queue.getState);
  useEffect(() => () => queue.cancelWaiting(), [queue]);
  const { saved } = editor.getState();
  const marks = saved?.problem === null ? saved.value : undefined;

  return (
    <ul className={css.list}>
      {models.map((model) => (
        <ModelRow key={model.id} model={model} marks={marks} queue={queue} />
      ))}
    </ul>
  );
}

interface RowProps {
  readonly model: ModelSummary;
  /** What is saved, if that is known. */
  readonly marks: Marks | undefined;
  readonly queue: PreferenceQueue;
}

function ModelRow({ model, marks, queue }: RowProps): ReactNode {
  const text = modelsText.use();
  const { id, name, category, promptTokens, prices, multiplier } = model;
  const has = (list: MarkList): boolean => marks?.[list].includes(id) ?? false;
  const toggle = (list: MarkList): void => marks && queue.add({ model: id, list, on: !has(list) });
  // Not `disabled`, which would take the keyboard's focus away during each save.
  const locked = marks === undefined || !queue.accepts(id);
  const excluded = has('excludedModelIds');
  const phase = queue.phaseOf(id);
  const { unconfirmed } = queue.getState();
  const perPrompt = multiplier === null ? text.priceUnknown : text.multiplier(multiplier);
  const facts = [
    excluded && text.excluded,
    model.unverified && text.unverified,
    category && text.categories[category],
    promptTokens !== null && text.promptLimit(promptTokens.toLocaleString()),
    model.vision && text.images,
    prices ? text.prices(prices.input.toLocaleString(), prices.output.toLocaleString()) : perPrompt,
  ];

  return (
    <li aria-label={name}>
      <div className={css.about}>
        <span className={excluded ? css.excluded : undefined}>{name}</span>{' '}
        <code className={css.note}>{id}</code>
        <div className={css.note}>{facts.filter(Boolean).join(' · ')}</div>
      </div>
      <div className={css.controls}>
        {phase && <Status tone="busy">{text[phase]}</Status>}
        <label className={css.mark}>
          <input
            type="checkbox"
            checked={has('highCostModelIds')}
            aria-disabled={locked}
            onChange={() => toggle('highCostModelIds')}
          />
          {text.highCost}
        </label>
        <Button variant="outline" size="sm" aria-disabled={locked} onClick={() => toggle('excludedModelIds')}>
          {excluded ? text.restore : text.exclude}
        </Button>
      </div>
      {unconfirmed?.model === id && (
        <div className={css.below}>
          <Notice tone="error">
            {text.unconfirmed} {unconfirmed.reason}
            <Button variant="outline" size="sm" onClick={() => void queue.retry()}>
              {text.retry}
            </Button>
          </Notice>
        </div>
      )}
    </li>
  );
}
