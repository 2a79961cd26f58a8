/** What the composer is told about a session's compaction, refused history and usage. It holds no content. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { SessionPolicy } from '../continuation/contract.ts';

export interface CompactionNotice {
  readonly id: string;
  /** `completed` means that the host has stored the summary. */
  readonly state: 'running' | 'completed' | 'failed' | 'cancelled';
  /** Why it failed. */
  readonly code: string | null;
  /** More than one for a summary in parts. */
  readonly calls: number;
  readonly callsEnded: number;
  readonly withoutReasoning: boolean;
  /** Whether a request has succeeded since. */
  readonly continued: boolean;
}

export interface ReplayNotice {
  readonly id: string;
  readonly model: string;
  /** How many replies the refused request held with their reasoning, and how many without. */
  readonly replayed: number;
  readonly omitted: number;
}

export interface UsageNotice {
  /** The same until a good sample arrives. */
  readonly id: string;
  readonly kind: 'failed-zero' | 'invalid';
  /** The prompt tokens of the last good sample. */
  readonly earlierTokens: number | null;
}

export interface Notices {
  readonly compaction: CompactionNotice | null;
  readonly replay: (ReplayNotice & { readonly policy: SessionPolicy }) | null;
  readonly usage: UsageNotice | null;
}

export const noticesContract = {
  /** Answered from memory, so the page can poll it. */
  notices: takes(z.strictObject({ session: z.string() })).gives<Notices>(),
};
