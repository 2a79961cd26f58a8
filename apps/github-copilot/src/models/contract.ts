/** The page's operations on models and Auto. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import { ofAccount } from '../accounts/contract.ts';
import { autoContract, type Explanation } from '../auto/contract.ts';
import type { Category, HiddenReason, TokenPrices } from './model.ts';

export interface ModelSummary {
  readonly id: string;
  readonly name: string;
  readonly category: Category | null;
  readonly promptTokens: number | null;
  readonly vision: boolean;
  readonly multiplier: number | null;
  readonly prices: Pick<TokenPrices, 'input' | 'output'> | null;
  readonly hidden: HiddenReason | null;
  readonly terms: string | null;
  readonly unverified: boolean;
}

/** Why a reply came from its model. It is stored with the reply, so it is small, plain JSON. */
export interface SelectionEvidence {
  /** The id that the session asked for. */
  readonly requested: string;
  readonly auto?: Explanation;
}

/** How much is known of the model behind a past turn. */
export type Attribution =
  | {
      readonly kind: 'recorded';
      readonly models: readonly string[];
      /** Some attempt of the turn failed or was cut short, and left no record. */
      readonly incomplete: boolean;
      readonly selection: SelectionEvidence;
    }
  /** What the session asked for, which shows neither that it ran nor that it was billed. */
  | { readonly kind: 'requested'; readonly requested: string }
  | { readonly kind: 'unknown' };

export const modelsContract = {
  ...autoContract,
  models: takes(ofAccount).gives<ModelSummary[]>(),
  refreshModels: takes(ofAccount).gives(),
  acceptModelTerms: takes(ofAccount.extend({ model: z.string() })).gives(),
  /** For the turn that holds `message`. Null if that turn did not use Copilot. */
  attribution: takes(
    z.strictObject({ session: z.string(), message: z.string() }),
  ).gives<Attribution | null>(),
};
