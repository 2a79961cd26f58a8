/** What is known of a finished turn, and how the page asks for it. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { AccountSource } from '../accounts/contract.ts';
import type { CreditsEvidence } from '../credits/contract.ts';
import type { SelectionEvidence } from '../models/contract.ts';

export const EVIDENCE_FORMAT = 1;

/** The host stores this with each reply, so it survives a restart and follows the reply into a fork. */
export interface Evidence {
  readonly format: typeof EVIDENCE_FORMAT;
  /** Where the reply was made. A fork shows it under another session's id. */
  readonly session: string | null;
  readonly turn: number | null;
  readonly account: { readonly id: string; readonly name: string | null; readonly source: AccountSource };
  readonly model: string;
  readonly selection: SelectionEvidence;
  readonly credits: CreditsEvidence;
}

export const turnsContract = {
  /** Null for a reply of another provider, or one that was cut short. */
  evidence: takes(z.strictObject({ session: z.string(), message: z.string() })).gives<Evidence | null>(),
};
