/**
 * Sends that the platform confirmed when the ledger could no longer be written: DSH closes its storage the moment it quits.
 * Each is an empty file, named for its part, so nothing can be half written.
 */
import { hash } from 'node:crypto';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { service } from '@dsh-tack/host';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import type { Change, Part } from '../ledger/ledger.ts';

export class Arrivals {
  readonly #folder: string;

  constructor(ctx: Context, botKey: string) {
    this.#folder = service(ctx, 'dshHomePath')('channels', 'arrived', nameOf(botKey));
  }

  /** If this fails too, the part is in doubt, as after a crash. */
  async note({ id }: Part): Promise<void> {
    await mkdir(this.#folder, { recursive: true })
      .then(() => writeFile(join(this.#folder, nameOf(id)), ''))
      .catch(() => undefined);
  }

  /** For the start of a run, before the sends that were under way are put in doubt. */
  async settleIn(ledger: LedgerFile): Promise<void> {
    const arrived = new Set(await readdir(this.#folder).catch(() => []));
    if (arrived.size === 0) return;
    const withoutThem: Change = (latest) => ({
      ...latest,
      outbox: latest.outbox.filter(({ id }) => !arrived.has(nameOf(id))),
    });
    await ledger.update(withoutThem);
    await rm(this.#folder, { recursive: true, force: true });
  }
}

function nameOf(id: string): string {
  return hash('sha256', id).slice(0, 32);
}
