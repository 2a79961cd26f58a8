/**
 * One line for each request that may have cost something, in a file for each month.
 * Appending works on profiles that have no storage service, and for two hosts that share a home.
 */
import { appendFile, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { allow, allowlist, valueOf, type Figure } from '@dsh-tack/evidence';
import type { Log } from '@dsh-tack/host';
import type { Initiator } from '../turns/initiator.ts';

const FORMAT = 1;
const MONTHS_KEPT = 24;

export interface Charge {
  readonly account: string;
  readonly model: string;
  readonly session: string | undefined;
  /** The session that a subagent or side chat works for. */
  readonly rootSession: string | undefined;
  readonly purpose: string;
  readonly initiator: Initiator;
  readonly multiplier: number | undefined;
  readonly requestId: string | undefined;
  readonly nanoAiu: Figure;
}

const lineOf = allowlist({
  format: allow.count,
  at: allow.time,
  account: allow.name,
  model: allow.name,
  session: allow.name,
  rootSession: allow.name,
  purpose: allow.name,
  initiator: allow.oneOf('user', 'agent'),
  multiplier: (input) => (typeof input === 'number' ? input : null),
  requestId: allow.name,
  nanoAiu: allow.count,
  unknownBecause: allow.oneOf('not-reported', 'unfinished'),
});

export class Ledger {
  readonly #folder: () => string;
  readonly #log: Log;
  #prunedFor: string | undefined;

  constructor(folder: () => string, log: Log) {
    this.#folder = folder;
    this.#log = log;
  }

  /** Never fails: a reply that is paid for is not thrown away over its record. */
  async record({ nanoAiu, ...charge }: Charge, at = new Date()): Promise<void> {
    const line = lineOf({
      ...charge,
      format: FORMAT,
      at: at.getTime(),
      nanoAiu: valueOf(nanoAiu),
      unknownBecause: nanoAiu.kind === 'unknown' ? nanoAiu.reasons[0] : null,
    });
    try {
      const folder = this.#folder();
      const file = `${at.toISOString().slice(0, 7)}.jsonl`;
      await mkdir(folder, { recursive: true });
      // The break comes first, so a line that a crash left unfinished cannot swallow this one.
      await appendFile(join(folder, file), `\n${JSON.stringify(line)}`, { mode: 0o600 });
      if (this.#prunedFor !== file) await prune(folder);
      this.#prunedFor = file;
    } catch (error) {
      this.#log.warn('The credits of a request could not be recorded', error);
    }
  }
}

async function prune(folder: string): Promise<void> {
  const months = (await readdir(folder)).filter((name) => /^\d{4}-\d\d\.jsonl$/.test(name)).sort();
  for (const name of months.slice(0, -MONTHS_KEPT)) await rm(join(folder, name), { force: true });
}
