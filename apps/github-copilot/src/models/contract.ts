/** The page's operations on models and Auto. */
import { takes } from '@dsh-tack/host/contract';
import { ofAccount } from '../accounts/contract.ts';
import type { HiddenReason } from './model.ts';

export interface ModelSummary {
  readonly id: string;
  readonly name: string;
  readonly promptTokens: number | null;
  readonly hidden: HiddenReason | null;
  readonly unverified: boolean;
}

/** Why a reply came from its model. It is stored with the reply, so it is small, plain JSON. */
export interface SelectionEvidence {
  /** The id that the session asked for. */
  readonly requested: string;
}

export const modelsContract = {
  models: takes(ofAccount).gives<ModelSummary[]>(),
  refreshModels: takes(ofAccount).gives(),
};
