/** What the review page asks of the host. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import { LANGUAGES } from './findings/finding.ts';

export const contract = {
  workspaces: takes(z.strictObject({})).gives<readonly string[]>(),
  report: takes(
    z.strictObject({ workspace: z.string(), since: z.string().optional(), language: z.enum(LANGUAGES) }),
  ).gives<{ readonly html: string }>(),
};
