/** Auto's choice for one turn: the hard checks, then the category, then one weighted draw. */
import type { Category, CopilotModel } from '../models/model.ts';
import { eligible, type Limits, type Needs } from './eligibility.ts';
import { FALLBACKS, WANTED, type Demand, type Mode } from './modes.ts';
import { costsOf, priceFactors, type Load } from './prices.ts';

const HIGH_COST_WEIGHT = 0.2;
const CONTINUITY_BONUS = 1.5;

export interface Policy extends Limits {
  readonly highCostModelIds: readonly string[];
  readonly autoPriceWeighting: boolean;
}

export interface Task extends Needs, Load {
  readonly mode: Mode;
  readonly demand: Demand;
}

export interface Candidate {
  readonly model: CopilotModel;
  readonly highCost: boolean;
  readonly previous: boolean;
  readonly priceKnown: boolean;
  readonly priceFactor: number;
  readonly chance: number;
}

export interface Choice {
  readonly wanted: Category;
  /** All of one category, which is the wanted one unless none of its models passed the checks. */
  readonly candidates: readonly Candidate[];
  readonly chosen: Candidate;
}

/** `random` gives a number from 0 up to 1. There is no choice when no model passes the checks. */
export function choose(
  models: readonly CopilotModel[],
  task: Task,
  policy: Policy,
  random: () => number,
): Choice | undefined {
  const wanted = WANTED[task.demand][task.mode];
  const byCategory = Map.groupBy(eligible(models, task, policy), ({ category }) => category);
  const pool = [wanted, ...FALLBACKS[wanted]].map((category) => byCategory.get(category)).find(Boolean);
  const candidates = weigh(pool ?? [], task, policy);

  let rest = random();
  const chosen = candidates.find(({ chance }) => (rest -= chance) < 0) ?? candidates.at(-1);
  return chosen && { wanted, candidates, chosen };
}

function weigh(pool: readonly CopilotModel[], task: Task, policy: Policy): Candidate[] {
  const costs = costsOf(pool, task);
  const factors = policy.autoPriceWeighting ? priceFactors(costs, task.mode) : [];
  const weighed = pool.map((model, index) => {
    const highCost = policy.highCostModelIds.includes(model.id);
    const previous = model.id === task.previous?.model;
    const priceFactor = factors[index] ?? 1;
    const weight = (highCost ? HIGH_COST_WEIGHT : 1) * (previous ? CONTINUITY_BONUS : 1) * priceFactor;
    return { model, highCost, previous, priceKnown: costs[index] !== undefined, priceFactor, weight };
  });
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  return weighed.map(({ weight, ...candidate }) => ({ ...candidate, chance: weight / total }));
}
