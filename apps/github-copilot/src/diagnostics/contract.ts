/** What the page asks about local diagnostics. Enable and Pause are the setting `localDiagnostics`. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { Aggregates } from './aggregates.ts';
import type { Summary } from './summary.ts';

export interface DiagnosticsStatus {
  /** With any but `ok`, the latest counts are only in memory. */
  readonly storage: 'ok' | 'failing' | 'unavailable';
  readonly summary: Summary;
  /** What Export saves, and the analyzer reads as a reviewed view. */
  readonly exported: { readonly view: string; readonly format: number; readonly value: Aggregates };
}

export const diagnosticsContract = {
  diagnostics: takes(z.strictObject({})).gives<DiagnosticsStatus>(),
  clearDiagnostics: takes(z.strictObject({ confirmed: z.literal(true) })).gives<DiagnosticsStatus>(),
};
