/** The settings of the `github-permission-gate` row. */
import * as z from 'zod';
import type { Settings } from '@dsh-tack/settings';
import type { GatePolicy } from './policy.ts';

declare module '@deepseek-ai/cordis' {
  interface Context {
    githubGate: Settings<GatePolicy>;
  }
}

const schema = z.object({
  mode: z.enum(['off', 'writes', 'all']).default('writes').describe('Which GitHub calls the gate stops'),
  action: z
    .enum(['ask', 'deny'])
    .default('ask')
    .describe('Whether a stopped call is put to the user or refused'),
  excludeTools: z
    .array(z.string().trim())
    .max(200)
    .readonly()
    .default([])
    .describe('Tools that the gate lets through, by exact name'),
});

export const GATE_SETTINGS = { namespace: 'github-gate', rowId: 'github-permission-gate', schema };
