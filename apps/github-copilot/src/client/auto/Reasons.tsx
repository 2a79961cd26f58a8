/** Why Auto chose a turn's model, step by step. */
import type { ReactNode } from 'react';
import type { Explanation } from '../../auto/contract.ts';
import { nameOf } from '../../auto/modes.ts';
import { modelsText } from '../models/text.ts';
import css from './auto.module.css';
import { autoText } from './text.ts';

export function Reasons({ auto }: { auto: Explanation }): ReactNode {
  const text = autoText.use();
  const { categories } = modelsText.use();
  const { sign, semantic, unasked, wanted, category, candidates, priceFactor } = auto;
  const used = category === null ? text.uncategorised : categories[category];
  const weights = [
    auto.highCost && text.highCost,
    auto.previous && text.previous,
    priceFactor < 1 && (auto.priceKnown ? text.price : text.unknownPrice)(priceFactor.toFixed(2)),
  ];
  const reasons = [
    text.demands[auto.demand],
    sign && text.signs[sign],
    semantic && text.outcomes[semantic.outcome](semantic.model, semantic.ms),
    unasked && text.unasked[unasked],
    category === wanted ? text.category(used) : text.fallback(categories[wanted], used),
    candidates === 1 ? text.onlyCandidate : text.drawn(candidates, (100 * auto.chance).toFixed(1)),
    ...(candidates === 1 ? [] : weights),
  ].filter((reason) => typeof reason === 'string');

  return (
    <>
      {nameOf(auto.mode)}
      <ul className={css.reasons}>
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </>
  );
}
