/** The models that the plan offers, each with Exclude or Restore, and High cost. */
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { ModelSummary } from '../../models/contract.ts';
import type { Editing } from '../page-settings.ts';
import css from './models.module.css';
import { OfferedModel } from './OfferedModel.tsx';
import { PreferenceQueue } from './preference-queue.ts';
import { modelsText } from './text.ts';

export function OfferedModels({ models, editor }: Editing & { models: readonly ModelSummary[] }): ReactNode {
  const text = modelsText.use();
  // `toLocaleString` would look up the locale again for each figure.
  const [numbers] = useState(() => new Intl.NumberFormat());
  const [queue] = useState(() => new PreferenceQueue(editor));
  const { unconfirmed } = useSyncExternalStore(queue.subscribe, queue.getState);
  useEffect(() => () => queue.cancelWaiting(), [queue]);
  const { saved } = editor.getState();
  const marks = saved?.problem === null ? saved.value : undefined;
  const [excluded, highCost] = [new Set(marks?.excludedModelIds), new Set(marks?.highCostModelIds)];

  return (
    <ul className={css.list}>
      {models.map((model) => (
        <OfferedModel
          key={model.id}
          model={model}
          text={text}
          numbers={numbers}
          queue={queue}
          excluded={excluded.has(model.id)}
          highCost={highCost.has(model.id)}
          locked={marks === undefined || !queue.accepts(model.id)}
          phase={queue.phaseOf(model.id)}
          unconfirmed={unconfirmed?.model === model.id ? unconfirmed : undefined}
        />
      ))}
    </ul>
  );
}
