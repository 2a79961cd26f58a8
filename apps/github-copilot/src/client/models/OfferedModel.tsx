/** One model's row. The page renders every second, and a row only when something of its own has changed. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { memo, type ReactNode } from 'react';
import { Notice, Status } from '@dsh-tack/ui';
import type { ModelSummary } from '../../models/contract.ts';
import css from './models.module.css';
import type { MarkList, PreferenceQueue } from './preference-queue.ts';
import type { modelsText } from './text.ts';

interface RowProps {
  readonly model: ModelSummary;
  readonly text: ReturnType<typeof modelsText.now>;
  readonly numbers: Intl.NumberFormat;
  readonly queue: PreferenceQueue;
  readonly excluded: boolean;
  readonly highCost: boolean;
  /** Not shown as `disabled`, which would take the keyboard's focus away during each save. */
  readonly locked: boolean;
  readonly phase: ReturnType<PreferenceQueue['phaseOf']>;
  readonly unconfirmed: { readonly reason: string | undefined } | undefined;
}

export const OfferedModel = memo(function OfferedModel(props: RowProps): ReactNode {
  const { model, text, numbers, queue, excluded, highCost, locked, phase, unconfirmed } = props;
  const { id, name, category, promptTokens, prices, multiplier } = model;
  const mark = (list: MarkList, on: boolean): void => {
    if (!locked) queue.add({ model: id, list, on });
  };
  const perPrompt = multiplier === null ? text.priceUnknown : text.multiplier(multiplier);
  const facts = [
    excluded && text.excluded,
    model.unverified && text.unverified,
    category && text.categories[category],
    promptTokens !== null && text.promptLimit(numbers.format(promptTokens)),
    model.vision && text.images,
    prices ? text.prices(numbers.format(prices.input), numbers.format(prices.output)) : perPrompt,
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
            checked={highCost}
            aria-disabled={locked}
            onChange={() => mark('highCostModelIds', !highCost)}
          />
          {text.highCost}
        </label>
        <Button
          variant="outline"
          size="sm"
          aria-disabled={locked}
          onClick={() => mark('excludedModelIds', !excluded)}
        >
          {excluded ? text.restore : text.exclude}
        </Button>
      </div>
      {unconfirmed && (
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
});
