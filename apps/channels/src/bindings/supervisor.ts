/** Keeps one runner for each enabled binding, and answers the page's questions about them. */
import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@deepseek-ai/cordis';
import type { Settings } from '@dsh-tack/settings';
import type { Binding, BindingStatus, ChannelSettings } from '../contract.ts';
import { AgentKeeper } from '../conversations/agent-keeper.ts';
import type { HeadStart } from '../conversations/head-start.ts';
import { Ledgers } from '../ledger/store.ts';
import { backlogOf, discard, resend } from '../ledger/unresolved.ts';
import type { Pairings } from '../setup/pairings.ts';
import { STOPPED } from './health.ts';
import { Oversight } from './oversight.ts';
import { Runner } from './runner.ts';

/** Loaded any later than this, the plugin was turned on in a host that was already running. */
const LONGEST_BOOT_MS = 60_000;

export class Supervisor {
  readonly #ctx: Context;
  readonly #settings: Settings<ChannelSettings>;
  readonly #pairings: Pairings;
  readonly #agents: AgentKeeper;
  readonly #ledgers: Ledgers;
  readonly #oversight: Oversight;
  readonly #runners = new Map<string, Runner>();
  #lastChange = Promise.resolve();
  #closed = false;

  constructor(ctx: Context, settings: Settings<ChannelSettings>, pairings: Pairings, headStart: HeadStart) {
    this.#ctx = ctx;
    this.#settings = settings;
    this.#pairings = pairings;
    this.#agents = new AgentKeeper(ctx, headStart);
    this.#ledgers = new Ledgers(ctx);
    this.#oversight = new Oversight(settings, this.#ledgers, this.#agents);
  }

  /** A binding that is on from the start counts from DSH's launch, so a message sent during the boot runs. */
  async start(): Promise<void> {
    await this.followSettings(Math.max(performance.timeOrigin, Date.now() - LONGEST_BOOT_MS));
    await this.#ledgers.open().catch(() => undefined);
    this.#oversight.stopUnserved();
    await this.#oversight.openSessions();
  }

  /** Changes take turns, so a runner has let go of its bot and sessions before its successor starts. */
  async followSettings(enabledAt = Date.now()): Promise<void> {
    this.#lastChange = this.#lastChange.then(() => this.#match(enabledAt));
    // A loss of access does not wait its turn, since another binding may be slow to stop.
    await Promise.all([this.#lastChange, this.#closed ? undefined : this.#oversight.revoke()]);
  }

  credentialChanged(ref: string): void {
    for (const runner of this.#runners.values()) if (runner.binding.credentialRef === ref) runner.hurry();
  }

  status(): Promise<BindingStatus[]> {
    return Promise.all(
      this.#settings.get().bindings.map(async ({ id }) => {
        const ledgers = await this.#ledgers.usedBy(id);
        const health = this.#runners.get(id)?.health;
        return {
          id,
          ...(health?.current ?? STOPPED),
          ...backlogOf(ledgers.map(({ current }) => current)),
          pairing: this.#pairings.describe(id, health?.account),
        };
      }),
    );
  }

  async resend(bindingId: string, itemIds: readonly string[]): Promise<null> {
    const [present] = await this.#ledgers.usedBy(bindingId);
    await present?.update(resend(itemIds));
    return null;
  }

  async discard(bindingId: string, itemIds: readonly string[]): Promise<null> {
    for (const ledger of await this.#ledgers.usedBy(bindingId)) await ledger.update(discard(itemIds));
    return null;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.followSettings();
    await this.#agents.close();
    await this.#ledgers.close();
  }

  async #match(enabledAt: number): Promise<void> {
    const wanted = this.#closed ? [] : this.#settings.get().bindings.filter(({ enabled }) => enabled);
    const outdated = [...this.#runners.values()].filter(
      (runner) => !wanted.some((binding) => needsNoRestart(binding, runner.binding)),
    );
    await Promise.all(outdated.map((runner) => runner.stop()));
    for (const { binding } of outdated) this.#runners.delete(binding.id);
    if (!this.#closed) this.#oversight.stopUnserved();

    for (const binding of wanted) {
      const running = this.#runners.get(binding.id);
      if (running) running.hurry();
      else this.#runners.set(binding.id, this.#runnerFor(binding, enabledAt));
    }
  }

  #runnerFor(binding: Binding, enabledAt: number): Runner {
    // It may run on for a while after it was renamed or removed, and then keeps its last filters.
    let latest = binding;
    return new Runner({
      ctx: this.#ctx,
      agents: this.#agents,
      ledgers: this.#ledgers,
      oversight: this.#oversight,
      pairings: this.#pairings,
      binding,
      enabledAt,
      latest: () => {
        latest = this.#settings.getOrThrow().bindings.find((next) => isSameBot(next, binding)) ?? latest;
        return latest;
      },
    });
  }
}

function isSameBot({ id, platform, credentialRef }: Binding, running: Binding): boolean {
  return id === running.id && platform === running.platform && credentialRef === running.credentialRef;
}

/** Filters are read for each message, so changing them interrupts no task that still has access. */
function needsNoRestart(next: Binding, running: Binding): boolean {
  const unfiltered = { owners: [], destinations: [] };
  return isDeepStrictEqual({ ...next, ...unfiltered }, { ...running, ...unfiltered });
}
