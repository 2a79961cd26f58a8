/** Lets a session work only for those whom the settings admit, whether or not its binding is connected. */
import type { Settings } from '@dsh-tack/settings';
import type { Binding, ChannelSettings } from '../contract.ts';
import type { AgentKeeper } from '../conversations/agent-keeper.ts';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import type { Ledgers } from '../ledger/store.ts';
import { loadPlatform } from '../platforms/load.ts';
import type { Platform } from '../platforms/platform.ts';
import { filtersOf } from '../receiving/access.ts';
import { checkBinding } from './checks.ts';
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
    const binding = this.#bindingOf(ledger);
    if (binding === undefined) return;
    const platform = await this.checkedPlatformOf(binding);
    if (this.#settings.snapshot().problem !== null) return;
    const filters = filtersOf(platform, () => this.#bindingOf(ledger) ?? binding);
    const ended = ledger.current.sessions.filter((entry) => isRevoked(entry, filters));
    const stored = ledger.update(revocationOf(ended, filters));
    // The agents stop even if that cannot be stored.
    for (const { sessionId } of ended) void this.#agents.release(sessionId);
    await stored;
    // A write that was under way may have brought one of them into a conversation.
    if (ledger.current.sessions.some((entry) => isRevoked(entry, filters))) await this.revokeIn(ledger);
  }

  /** With a slip in a binding's settings, nobody can tell who its owners are, so its sessions wait. */
  async checkedPlatformOf(binding: Binding): Promise<Platform> {
    try {
      const platform = await loadPlatform(binding.platform);
      checkBinding(binding, platform);
      return platform;
    } catch (error) {
      for (const ledger of this.#ledgers.loadedFor(binding.id)) this.#pauseAll(ledger);
      throw error;
    }
  }

  /** Stops the sessions of a binding that is off or gone, and those of a bot that another has replaced. */
  stopUnserved(): void {
    const serving = this.#serving();
    const { bindings } = this.#settings.get();
    for (const ledger of this.#ledgers.loaded.filter((candidate) => !serving.includes(candidate))) {
      if (bindings.some(({ id }) => id === ledger.current.bindingId)) this.#pauseAll(ledger);
      else for (const id of sessionIdsIn(ledger)) void this.#agents.release(id);
    }
  }

  #pauseAll(ledger: LedgerFile): void {
    for (const id of sessionIdsIn(ledger)) void this.#agents.pause(id);
  }

  /** The ledger of each enabled binding's present bot. */
  #serving(): LedgerFile[] {
    const { bindings } = this.#settings.get();
    const latest = bindings.flatMap(({ id }) => this.#ledgers.loadedFor(id).slice(0, 1));
    return latest.filter((ledger) => this.#bindingOf(ledger)?.enabled);
  }

  /** With another credential, it may be another's bot and owners under the same name. */
  #bindingOf({ current }: LedgerFile): Binding | undefined {
    const binding = this.#settings.get().bindings.find(({ id }) => id === current.bindingId);
    return binding?.credentialRef === current.credentialRef ? binding : undefined;
  }
}

/** The one used last comes first. */
function sessionIdsIn({ current }: LedgerFile): string[] {
  return current.sessions.map(({ sessionId }) => sessionId).reverse();
}
