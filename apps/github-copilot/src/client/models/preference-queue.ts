/** Saves the marks of model rows one after another, and knows which row waits and which is being saved. */
import type { SettingsEditor } from '@dsh-tack/settings/client';

const MAX_WAITING = 32;

export type MarkList = 'excludedModelIds' | 'highCostModelIds';

export interface Mark {
  readonly model: string;
  readonly list: MarkList;
  readonly on: boolean;
}

interface QueueState {
  /** The first is being saved. */
  readonly pending: readonly Mark[];
  /** Set from a save that may or may not have been stored, until the settings have been read again. */
  readonly unconfirmed?: { readonly model: string; readonly reason: string | undefined };
}

type Editor = Pick<SettingsEditor<unknown>, 'set' | 'discard' | 'refresh' | 'getState'>;

export class PreferenceQueue {
  readonly #editor: Editor;
  readonly #listeners = new Set<() => void>();
  #state: QueueState = { pending: [] };

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  readonly getState = (): QueueState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  phaseOf(model: string): 'saving' | 'waiting' | undefined {
    const place = this.#state.pending.findIndex((mark) => mark.model === model);
    if (place < 0) return undefined;
    return place === 0 ? 'saving' : 'waiting';
  }

  accepts(model: string): boolean {
    const { pending, unconfirmed } = this.#state;
    return !unconfirmed && pending.length <= MAX_WAITING && this.phaseOf(model) === undefined;
  }

  add(mark: Mark): void {
    if (!this.accepts(mark.model)) return;
    this.#update({ pending: [...this.#state.pending, mark] });
    if (this.#state.pending.length === 1) void this.#saveAll();
  }

  cancelWaiting(): void {
    this.#update({ ...this.#state, pending: this.#state.pending.slice(0, 1) });
  }

  /** Only reads: the save may have been stored after all, and undone by someone since. */
  async retry(): Promise<void> {
    const before = this.#editor.getState().saved;
    await this.#editor.refresh();
    if (this.#editor.getState().saved !== before) this.#update({ pending: this.#state.pending });
  }

  async #saveAll(): Promise<void> {
    for (let mark = this.#state.pending[0]; mark; mark = this.#state.pending[0]) {
      const { model, list, on } = mark;
      if (await this.#editor.set([list, model], on ? model : undefined)) {
        this.#update({ pending: this.#state.pending.slice(1) });
      } else {
        const reason = this.#editor.getState().error?.message;
        this.#editor.discard([list, model]);
        this.#update({ pending: [], unconfirmed: { model, reason } });
      }
    }
  }

  #update(state: QueueState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}
