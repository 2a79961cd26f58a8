/** The doctor's report, and how the page asks for it. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';

export type Verdict = 'ok' | 'warning' | 'error';

export interface Finding {
  readonly check: string;
  readonly verdict: Verdict;
  readonly detail: string;
}

/** One account, or the settings and network that all of them share. */
export interface Section {
  readonly title: string;
  readonly findings: readonly Finding[];
}

export const doctorContract = {
  doctor: takes(z.strictObject({ language: z.string() })).gives<Section[]>(),
};
