/**
 * The account that each session has chosen for itself. A choice that is lost or outdated moves a session to the
 * default account, so each has a file of its own, which every host on the home reads anew for each turn.
 */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { lineageOf, readSession, RouteError } from '@dsh-tack/host';
import { RecordFolder } from './record-folder.ts';

const FORMAT = 1;

/** Null follows the default. */
const stored = z.object({ format: z.literal(FORMAT), account: z.string().nullable() });

export class SessionChoices {
  readonly #ctx: Context;
  readonly #folder: RecordFolder<z.output<typeof stored>>;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.#folder = new RecordFolder(ctx, 'session-accounts', stored);
  }

  /** A fork holds its origin's conversation, so it starts with its origin's choice. */
  async of(session: string, forkOf: string | undefined): Promise<string | undefined> {
    if (forkOf !== undefined && this.#read(session) === undefined) {
      const inherited = await this.#choiceBehind(forkOf);
      // The user may have chosen meanwhile.
      if (this.#read(session) === undefined) this.set(session, inherited);
    }
    return this.#read(session) ?? undefined;
  }

  set(session: string, account: string | null): void {
    this.#folder.write(session, { format: FORMAT, account });
  }

  /** A subagent or side chat can be forked too, and has no choice but its parent's. */
  async #choiceBehind(session: string): Promise<string | null> {
    const own = this.#read(session);
    if (own !== undefined) return own;
    const parent =
      lineageOf(this.#ctx, session).parentId ??
      (await readSession(this.#ctx, session).catch(() => undefined))?.header.parentSession;
    return parent === undefined ? null : this.#choiceBehind(parent);
  }

  #read(session: string): string | null | undefined {
    try {
      return this.#folder.read(session)?.account;
    } catch {
      throw new RouteError(
        'unreadable-choice',
        'This session’s choice of account is damaged or from a later release. Choose its account again in the credits pill, or update the plugin.',
      );
    }
  }
}
