/**
 * Everything durable about one bot, as one record, because its parts must change together.
 * It holds only unfinished work: a settled task and a sent message leave nothing but a key in `seen`.
 */
import * as z from 'zod';
import { STYLES } from '../rendering/rich-text.ts';

const chat = z.object({ id: z.string(), thread: z.string().optional() });

const receipt = z.object({
  /** The id of the message in the session's log, which holds its text. */
  id: z.string(),
  key: z.string(),
  chat,
  sessionId: z.string(),
  /** `held` never ran, and `interrupted` may have run in part. Neither is submitted again. */
  state: z.enum(['recorded', 'admitted', 'held', 'interrupted']),
  excerpt: z.string(),
  at: z.number(),
});

const span = z.object({
  style: z.enum(STYLES),
  start: z.int(),
  end: z.int(),
  detail: z.string().optional(),
});

const part = z.object({
  id: z.string(),
  chat,
  /** A reply that does not get through stays on record. A notice does not, or it would cause another. */
  kind: z.enum(['reply', 'notice']),
  state: z.enum(['pending', 'sending', 'uncertain', 'failed']),
  content: z.object({ text: z.string(), spans: z.array(span).readonly() }),
  reason: z.string().optional(),
  at: z.number(),
});

export const ledgerSchema = z.object({
  /** The binding that last ran this bot, and when it started to. */
  bindingId: z.string(),
  startedAt: z.number(),
  botName: z.string(),
  /** Messages sent before this are skipped. */
  since: z.number(),
  /** The keys of the latest messages that were dealt with, oldest first. */
  seen: z.array(z.string()),
  /** The session of each chat in each scope, the one used longest ago first. */
  sessions: z.array(z.object({ chat, scopeKey: z.string(), sessionId: z.string() })),
  receipts: z.array(receipt),
  outbox: z.array(part),
});

export type Ledger = Readonly<z.output<typeof ledgerSchema>>;
export type Receipt = Ledger['receipts'][number];
export type Part = Ledger['outbox'][number];

/** One step from a ledger to the next. It changes nothing in place. */
export type Change = (ledger: Ledger) => Ledger;

export function together(...changes: readonly Change[]): Change {
  return (ledger) => changes.reduce((changed, change) => change(changed), ledger);
}

export function emptyLedger(since: number): Ledger {
  return {
    bindingId: '',
    startedAt: 0,
    botName: '',
    since,
    seen: [],
    sessions: [],
    receipts: [],
    outbox: [],
  };
}
