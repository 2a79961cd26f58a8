/** Keeps one runner for each enabled binding, and answers the page's questions about them. */
import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@deepseek-ai/cordis';
import type { Settings } from '@dsh-tack/settings';
import type { Binding, BindingStatus, ChannelSettings } from '../contract.ts';
import { AgentKeeper } from '../conversations/agent-keeper.ts';
import { Ledgers } from '../ledger/store.ts';
import { dismiss, summaryOf } from '../ledger/unresolved.ts';
import { STOPPED } from './health.ts';
import { Runner } from './runner.ts';

/** Loaded any later than this, the plugin was turned on in a host that was already running. */
const LONGEST_BOOT_MS = 60_000;

export class Supervisor {
  readonly #ctx: Context;
  readonly #settings: Pick<Settings<ChannelSettings>, 'get' | 'getOrThrow'>;
  readonly #agents: AgentKeeper;
  readonly #ledgers: Ledgers;
  readonly #runners = new Map<string, Runner>();
  #lastChange = Promise.resolve();
  #closed = false;

  constructor(ctx: Context, settings: Pick<Settings<ChannelSettings>, 'get' | 'getOrThrow'>) {
    this.#ctx = ctx;
    this.#settings = settings;
    this.#agents = new AgentKeeper(ctx);
    this.#ledgers = new Ledgers(ctx);
  }

  /** A binding that is on from the start counts from DSH's launch, so a message sent during the boot runs. */
  async start(): Promise<void> {
    await this.followSettings(Math.max(performance.timeOrigin, Date.now() - LONGEST_BOOT_MS));
    const ledgers = await Promise.all(
      this.#settings.get().bindings.map(({ id }) => this.#ledgers.usedBy(id)),
    );
    const sessions = ledgers.flat().flatMap(({ current }) => current.sessions.toReversed());
    await this.#agents.resumeAll(sessions.map(({ sessionId }) => sessionId));
  }

  /** Changes take turns, so a runner has let go of its bot and sessions before its successor starts. */
  followSettings(enabledAt = Date.now()): Promise<void> {
    this.#lastChange = this.#lastChange.then(() => this.#match(enabledAt));
    return this.#lastChange;
  }

  credentialChanged(ref: string): void {
    for (const runner of this.#runners.values()) if (runner.binding.credentialRef === ref) runner.hurry();
  }

  status(): Promise<BindingStatus[]> {
    return Promise.all(
      this.#settings.get().bindings.map(async ({ id }) => ({
        id,
        ...(this.#runners.get(id)?.health ?? STOPPED),
        ...summaryOf((await this.#ledgers.usedBy(id)).map(({ current }) => current)),
      })),
    );
  }

  async dismiss(bindingId: string, itemIds: readonly string[]): Promise<null> {
    for (const ledger of await this.#ledgers.usedBy(bindingId)) await ledger.update(dismiss(itemIds));
    return null;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.followSettings();
    await Promise.all([this.#agents.close(), this.#ledgers.close()]);
  }

  async #match(enabledAt: number): Promise<void> {
    const wanted = this.#closed ? [] : this.#settings.get().bindings.filter(({ enabled }) => enabled);
    const outdated = [...this.#runners.values()].filter(
      (runner) => !wanted.some((binding) => needsNoRestart(binding, runner.binding)),
    );
    await Promise.all(outdated.map((runner) => runner.stop()));
    for (const { binding } of outdated) this.#runners.delete(binding.id);

    for (const binding of wanted) {
      const running = this.#runners.get(binding.id);
      if (running) running.hurry();
      else this.#runners.set(binding.id, this.#runnerFor(binding, enabledAt));
    }
  }

  #runnerFor(binding: Binding, enabledAt: number): Runner {
    const owners = (): readonly string[] =>
      this.#settings.getOrThrow().bindings.find(({ id }) => id === binding.id)?.owners ?? binding.owners;
    return new Runner({
      ctx: this.#ctx,
      agents: this.#agents,
      ledgers: this.#ledgers,
      binding,
      enabledAt,
      owners,
    });
  }
}

/** Owners are read for each message, so changing them interrupts no task. */
function needsNoRestart(next: Binding, running: Binding): boolean {
  return isDeepStrictEqual({ ...next, owners: [] }, { ...running, owners: [] });
}
