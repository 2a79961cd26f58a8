/** What Auto tells the page. None of it holds anything that was said in a conversation. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import { CATEGORIES, type Category } from '../models/model.ts';
import type { Sign } from './assessment/local.ts';
import { DEMANDS, MODES, type Demand, type Mode } from './modes.ts';

export interface SemanticAssessment {
  readonly model: string;
  readonly outcome: 'answered' | 'timeout' | 'invalid' | 'failed';
  readonly ms: number;
}

export interface Assessment {
  readonly demand: Demand;
  /** What gave the task away, if it was known locally. */
  readonly sign?: Sign;
  readonly semantic?: SemanticAssessment;
  /** Why no model was asked about an unknown task. */
  readonly unasked?: 'off' | 'no-prompt' | 'no-classifier';
}

const odds = z.object({
  highCost: z.boolean(),
  previous: z.boolean(),
  priceKnown: z.boolean(),
  priceFactor: z.number(),
  chance: z.number(),
});

/** Why Auto chose a turn's model. */
export interface Explanation extends Assessment, z.output<typeof odds> {
  readonly mode: Mode;
  readonly wanted: Category;
  readonly category: Category | null;
  readonly candidates: number;
}

export const OBSERVATION_FORMAT = 1;

/** One draw. Parsing drops every other field, so this is also the list of what may be kept and exported. */
export const observation = z.object({
  format: z.literal(OBSERVATION_FORMAT),
  at: z.iso.datetime(),
  turn: z.int().nullable(),
  mode: z.enum(MODES),
  demand: z.enum(DEMANDS),
  category: z.enum(CATEGORIES).nullable(),
  chosen: z.string(),
  candidates: z.array(odds.extend({ model: z.string() })),
});

export type Observation = z.output<typeof observation>;

export interface Allocation {
  readonly model: string;
  /** The draws in which it was a candidate. */
  readonly opportunities: number;
  /** The sum of its chances in those. */
  readonly expected: number;
  readonly selected: number;
}

export interface AllocationReport {
  readonly allocations: readonly Allocation[];
  readonly observations: readonly Observation[];
}

export const autoContract = {
  allocations: takes(z.strictObject({ session: z.string() })).gives<AllocationReport>(),
};
