/** Lets a session work only for those whom the settings admit, whether or not its binding is connected. */
import type { Settings } from '@dsh-tack/settings';
import type { Binding, ChannelSettings } from '../contract.ts';
import type { AgentKeeper } from '../conversations/agent-keeper.ts';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import type { Ledgers } from '../ledger/store.ts';
import { loadPlatform } from '../platforms/load.ts';
import { filtersOf } from '../receiving/access.ts';
import { isRevoked, revocationOf } from './revocation.ts';

export class Oversight {
  readonly #settings: Settings<ChannelSettings>;
  readonly #ledgers: Ledgers;
  readonly #agents: AgentKeeper;

  constructor(settings: Settings<ChannelSettings>, ledgers: Ledgers, agents: AgentKeeper) {
    this.#settings = settings;
    this.#ledgers = ledgers;
    this.#agents = agents;
  }

  /** For the boot. A session whose people cannot be checked is paused until its binding runs. */
  async openSessions(): Promise<void> {
    const resumable: string[] = [];
    for (const ledger of this.#serving()) {
      const isChecked = await this.revokeIn(ledger).then(
        () => this.#settings.snapshot().problem === null,
        () => false,
      );
      if (isChecked) resumable.push(...sessionIdsIn(ledger));
      else this.#pauseAll(ledger);
    }
    // This takes a while, and the settings may change meanwhile.
    await this.#agents.resumeAll(resumable, (id) =>
      this.#serving().some((ledger) => sessionIdsIn(ledger).includes(id)),
    );
  }

  /** A failed write is made again when the binding next runs, before any of its sessions is resumed. */
  async revoke(): Promise<void> {
    await Promise.allSettled(this.#serving().map((ledger) => this.revokeIn(ledger)));
  }

  /** Ends, for good, all that runs or waits for a person or a chat without access. */
  async revokeIn(ledger: LedgerFile): Promise<void> {
    const platform = await loadPlatform(this.#bindingOf(ledger)?.platform ?? '').catch((error: unknown) => {
      // Without its platform, nobody can tell who the owners are.
      this.#pauseAll(ledger);
      throw error;
    });
    const binding = this.#bindingOf(ledger);
    if (binding === undefined || this.#settings.snapshot().problem !== null) return;
    const filters = filtersOf(platform, () => this.#bindingOf(ledger) ?? binding);
    const ended = ledger.current.sessions.filter((entry) => isRevoked(entry, filters));
    const stored = ledger.update(revocationOf(ended, filters));
    // The agents stop even if that cannot be stored.
    for (const { sessionId } of ended) void this.#agents.release(sessionId);
    await stored;
  }

  /** Stops the sessions of a binding that is off or gone, and those of a bot that another has replaced. */
  stopUnserved(): void {
    const serving = this.#serving();
    for (const ledger of this.#ledgers.loaded.filter((candidate) => !serving.includes(candidate))) {
      if (this.#bindingOf(ledger)) this.#pauseAll(ledger);
      else for (const id of sessionIdsIn(ledger)) void this.#agents.release(id);
    }
  }

  #pauseAll(ledger: LedgerFile): void {
    for (const id of sessionIdsIn(ledger)) this.#agents.pause(id);
  }

  /** The ledger of each enabled binding's present bot. */
  #serving(): LedgerFile[] {
    const { bindings } = this.#settings.get();
    return bindings.flatMap(({ id, enabled }) => (enabled ? this.#ledgers.loadedFor(id).slice(0, 1) : []));
  }

  #bindingOf({ current }: LedgerFile): Binding | undefined {
    return this.#settings.get().bindings.find(({ id }) => id === current.bindingId);
  }
}

/** The one used last comes first. */
function sessionIdsIn({ current }: LedgerFile): string[] {
  return current.sessions.map(({ sessionId }) => sessionId).reverse();
}
