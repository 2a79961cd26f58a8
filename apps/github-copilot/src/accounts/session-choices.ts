/**
 * The account that each session has chosen for itself. A choice that is lost or outdated moves a session to the
 * default account, so each has a file of its own, which every host on the home reads anew for each turn.
 */
import { hash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import * as z from 'zod';
import { lineageOf, readSession, RouteError, service } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';

const FORMAT = 1;

/** Null follows the default. */
const stored = z.object({ format: z.literal(FORMAT), account: z.string().nullable() });

export class SessionChoices {
  readonly #ctx: Context;
  readonly #folder: string;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.#folder = service(ctx, 'dshHomePath')(PLUGIN, 'session-accounts');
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
    const path = this.#pathOf(session);
    const draft = `${path}.${randomUUID()}`;
    mkdirSync(this.#folder, { recursive: true });
    writeFileSync(draft, JSON.stringify({ format: FORMAT, account }), { mode: 0o600, flush: true });
    renameSync(draft, path);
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

  /** Synchronous, since a trip through the thread pool would cost a warm turn more than the call does. */
  #read(session: string): string | null | undefined {
    const path = this.#pathOf(session);
    try {
      if (statSync(path, { throwIfNoEntry: false }) === undefined) return undefined;
      return stored.parse(JSON.parse(readFileSync(path, 'utf8'))).account;
    } catch {
      throw new RouteError(
        'unreadable-choice',
        'This session’s choice of account is damaged or from a later release. Update the plugin, or start a new session.',
      );
    }
  }

  #pathOf(session: string): string {
    return join(this.#folder, `${hash('sha256', session)}.json`);
  }
}
