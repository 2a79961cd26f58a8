/**
 * Whether a send arrived, when that became known but the ledger could no longer be written: DSH closes its storage the moment it quits.
 * Each is an empty file, named for its part, so nothing can be half written.
 */
import { hash } from 'node:crypto';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { service } from '@dsh-tack/host';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import type { Part } from '../ledger/ledger.ts';
import type { SendResult } from '../platforms/outgoing.ts';

const UNSENT = '.unsent';

export class Arrivals {
  readonly #folder: string;

  constructor(ctx: Context, botKey: string) {
    this.#folder = service(ctx, 'dshHomePath')('channels', 'arrived', nameOf(botKey));
  }

  /** Takes the part as it was before the attempt. If this fails too, it is in doubt, as after a crash. */
  async note({ id, doubtSince }: Part, { outcome }: SendResult): Promise<void> {
    if (outcome === 'uncertain' || (outcome !== 'sent' && doubtSince !== undefined)) return;
    const name = nameOf(id) + (outcome === 'sent' ? '' : UNSENT);
    await mkdir(this.#folder, { recursive: true })
      .then(() => writeFile(join(this.#folder, name), ''))
      .catch(() => undefined);
  }

  /** For the start of a run, before the sends that were under way are put in doubt. */
  async settleIn(ledger: LedgerFile): Promise<void> {
    const noted = new Set(await readdir(this.#folder).catch(() => []));
    if (noted.size === 0) return;
    const settled = (part: Part): Part[] => {
      if (noted.has(nameOf(part.id))) return [];
      if (!noted.has(nameOf(part.id) + UNSENT)) return [part];
      // A file's bytes are not kept.
      return part.kind === 'file' ? [] : [{ ...part, state: 'pending', doubtSince: undefined }];
    };
    await ledger.update((latest) => ({ ...latest, outbox: latest.outbox.flatMap(settled) }));
    await rm(this.#folder, { recursive: true, force: true });
  }
}

function nameOf(id: string): string {
  return hash('sha256', id).slice(0, 32);
}
