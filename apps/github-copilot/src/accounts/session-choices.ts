/** The account that each session has chosen for itself, kept across restarts. */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { openRecords, RouteError, type Records } from '@dsh-tack/host';

/** A choice is never dropped to make room, since its session would move to the default account. */
const MAX_CHOICES = 50_000;

/** Null follows the default. */
const choice = z.object({ account: z.string().nullable() });
type Choice = z.output<typeof choice>;

export class SessionChoices {
  readonly #ctx: Context;
  #records: Promise<Records<Choice>> | undefined;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    ctx.effect(() => async () => (await this.#records?.catch(() => undefined))?.close());
  }

  /** A fork holds its origin's conversation, so it starts with its origin's choice. */
  async of(session: string, forkOf: string | undefined): Promise<string | undefined> {
    // A profile with no storage has no page to choose on.
    if (this.#records === undefined && this.#ctx.get('storageDomain') === undefined) return undefined;
    const records = await this.#open();
    if (records.unreadable.has(session)) {
      throw new RouteError(
        'unreadable-choice',
        'This session’s choice of account is damaged or from a later release. Update the plugin, or start a new session.',
      );
    }
    if (forkOf !== undefined && records.get(session) === undefined) {
      await this.set(session, (await this.of(forkOf, undefined)) ?? null);
    }
    return records.get(session)?.account ?? undefined;
  }

  async set(session: string, account: string | null): Promise<void> {
    const records = await this.#open();
    if (records.get(session) === undefined && [...records.entries()].length >= MAX_CHOICES) {
      throw new RouteError(
        'too-many-choices',
        'Too many sessions have chosen an account. Delete storages/copilot_session_accounts.json to reset them all.',
      );
    }
    await records.put(session, { account });
  }

  #open(): Promise<Records<Choice>> {
    const format = { name: 'copilot_session_accounts', version: 1, schema: choice };
    return (this.#records ??= openRecords(this.#ctx, format).catch((error: unknown) => {
      this.#records = undefined;
      throw error;
    }));
  }
}
