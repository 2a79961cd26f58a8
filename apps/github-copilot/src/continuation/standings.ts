/** Each session's standing. It is read when the session opens, so that no request waits for a file. */
import type { Context } from '@deepseek-ai/cordis';
import { BoundedMap } from '@dsh-tack/evidence';
import { createLog, readSession, rootSessionOf } from '@dsh-tack/host';
import { RecordFolder } from '../accounts/record-folder.ts';
import { originOf } from '../accounts/session-claims.ts';
import { NOT_ENROLLED, standingOfFork, standingOfNew, standingSchema } from './standing.ts';
import type { Default, Standing } from './standing.ts';

const MAX_REMEMBERED_SESSIONS = 4096;

interface Entry {
  standing: Standing;
  /** A session that never uses Copilot gets no file. A damaged one is replaced only by a choice. */
  file: 'unsaved' | 'written' | 'unreadable';
}

export class Standings {
  readonly #ctx: Context;
  readonly #default: () => Default;
  readonly #folder: RecordFolder<Standing>;
  readonly #entries = new BoundedMap<string, Promise<Entry>>(MAX_REMEMBERED_SESSIONS);

  constructor(ctx: Context, currentDefault: () => Default) {
    this.#ctx = ctx;
    this.#default = currentDefault;
    this.#folder = new RecordFolder(ctx, 'continuation', standingSchema);
  }

  /** Another host may have had the session since this one last did. */
  reopen(session: string): void {
    this.#entries.set(session, this.#load(session));
  }

  async of(session: string): Promise<Standing> {
    return (await this.#entryOf(session)).standing;
  }

  /** Throws if the choice cannot be saved, and then nothing has changed. */
  async choose(session: string, on: boolean): Promise<Standing> {
    const standing = { ...(await this.of(session)), on, chosen: true };
    this.#folder.write(session, standing);
    this.#entries.set(session, Promise.resolve({ standing, file: 'written' }));
    return standing;
  }

  async noteRefusal(session: string, through: number): Promise<void> {
    const entry = await this.#entryOf(session);
    const refusedThrough = Math.max(through, entry.standing.refusedThrough ?? 0);
    entry.standing = { ...entry.standing, refusedThrough };
    this.#tryToSave(session, entry);
  }

  /** Keeps what the session started with, whatever becomes of the default. */
  async pin(session: string): Promise<void> {
    const entry = await this.#entryOf(session);
    if (entry.file === 'unsaved') this.#tryToSave(session, entry);
  }

  #entryOf(session: string): Promise<Entry> {
    const known = this.#entries.get(session);
    if (known) return known;
    const entry = this.#load(session);
    this.#entries.set(session, entry);
    return entry;
  }

  async #load(session: string): Promise<Entry> {
    try {
      const stored = this.#folder.read(session);
      if (stored !== undefined) return { standing: stored, file: 'written' };
    } catch {
      createLog(this.#ctx).warn(
        'A session’s continuation policy cannot be read, and is off until it is set.',
      );
      return { standing: NOT_ENROLLED, file: 'unreadable' };
    }

    const header = (await readSession(this.#ctx, session).catch(() => undefined))?.header;
    const origin = originOf(header);
    if (origin === undefined) {
      return { standing: header ? standingOfNew(header, this.#default()) : NOT_ENROLLED, file: 'unsaved' };
    }
    // Saved at once, since the origin's can change before the fork is first used.
    const standing = standingOfFork(await this.of(rootSessionOf(this.#ctx, origin)));
    return this.#tryToSave(session, { standing, file: 'unsaved' });
  }

  /** What cannot be saved still holds, and is tried again after the session's next call. */
  #tryToSave(session: string, entry: Entry): Entry {
    if (entry.file === 'unreadable') return entry;
    try {
      this.#folder.write(session, entry.standing);
      entry.file = 'written';
    } catch (error) {
      entry.file = 'unsaved';
      createLog(this.#ctx).warn('Could not save a session’s continuation policy', error);
    }
    return entry;
  }
}
