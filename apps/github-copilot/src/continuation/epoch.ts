/** The time from which new sessions take the default: the start of the first host that had a use for it. */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { createLog } from '@dsh-tack/host';
import { RecordFolder } from '../accounts/record-folder.ts';

const KEY = 'epoch';

const stored = z.object({ format: z.literal(1), epoch: z.number() });

export function epochOf(ctx: Context, startedAt: number): number {
  const folder = new RecordFolder(ctx, 'continuation', stored);
  try {
    const recorded = folder.read(KEY);
    if (recorded !== undefined) return recorded.epoch;
    folder.write(KEY, { format: 1, epoch: startedAt });
  } catch (error) {
    createLog(ctx).warn('Only sessions of this run take the continuation default', error);
  }
  return startedAt;
}
