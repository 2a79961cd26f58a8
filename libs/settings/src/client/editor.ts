/** One page's view of one namespace: the saved settings, the draft on top, and the queue that saves it. */
import { connect, type Api } from '@dsh-tack/host/client';
import type { settingsContract, Snapshot } from '../contract.ts';
import { startsWith, type Conflict, type Path } from '../edits.ts';
import { afterSave, applyDraft, changesIn, withEdit, without, type Draft } from './draft.ts';

export type SavePhase = 'idle' | 'waiting' | 'saving' | 'saved' | 'failed';

export interface EditorState<Value> {
  /** Absent until the first read has finished. */
  readonly saved: Snapshot<Value> | undefined;
  readonly draft: Draft;
  readonly phase: SavePhase;
  /** Why the last save failed, or the first read. */
  readonly error: Error | undefined;
  readonly conflicts: readonly Conflict[];
}

export class SettingsEditor<Value> {
  readonly #api: Api<typeof settingsContract>;
  readonly #listeners = new Set<() => void>();
  #state: EditorState<Value> = {
    saved: undefined,
    draft: [],
    phase: 'idle',
    error: undefined,
    conflicts: [],
  };
  /** Reads and saves take turns, so a slow read cannot bring back an older value. */
  #queue: Promise<unknown> = Promise.resolve();
  #lastSavePrefix: Path = [];

  constructor(namespace: string, origin?: string) {
    this.#api = connect(`${namespace}/settings`, origin);
  }

  readonly getState = (): EditorState<Value> => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The settings as the user sees them, draft included. */
  get value(): Value | undefined {
    const { saved, draft } = this.#state;
    return saved && applyDraft(saved.value, draft);
  }

  hasChanges(prefix: Path = []): boolean {
    return changesIn(this.#state.draft, prefix).length > 0;
  }

  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const isFirst = this.#state.saved === undefined;
      try {
        const saved = (await this.#api.call('read', {})) as Snapshot<Value>;
        const draft = changesIn(this.#state.draft, []);
        this.#update(isFirst ? { saved, error: undefined } : { saved, draft });
      } catch (error) {
        if (isFirst) this.#update({ error: error as Error });
      }
    });
  }

  edit(path: Path, to: unknown): void {
    const { draft, saved, phase } = this.#state;
    this.#update({
      draft: withEdit(draft, saved?.value, path, to),
      phase: phase === 'saved' ? 'idle' : phase,
    });
  }

  discard(prefix: Path = []): void {
    const { draft, conflicts } = this.#state;
    this.#update({
      draft: without(draft, prefix),
      conflicts: conflicts.filter(({ path }) => !startsWith(path, prefix)),
      phase: 'idle',
      error: undefined,
    });
  }

  /** Saves the part of the draft under `prefix`. On a failure or conflict it gives `false` and keeps the draft. */
  save(prefix: Path = []): Promise<boolean> {
    this.#lastSavePrefix = prefix;
    this.#update({ phase: 'waiting' });
    return this.#inTurn(async () => {
      const edits = changesIn(this.#state.draft, prefix);
      this.#update({ phase: 'saving', error: undefined });
      try {
        const { snapshot, conflicts } = await this.#api.call('save', { edits });
        const stored = conflicts.length === 0;
        const draft = stored ? afterSave(this.#state.draft, edits, snapshot.value) : this.#state.draft;
        const elsewhere = this.#state.conflicts.filter(({ path }) => !startsWith(path, prefix));
        this.#update({
          saved: snapshot as Snapshot<Value>,
          draft,
          conflicts: [...elsewhere, ...conflicts],
          phase: stored ? 'saved' : 'idle',
        });
        return stored;
      } catch (error) {
        this.#update({ phase: 'failed', error: error as Error });
        return false;
      }
    });
  }

  /** For a control that saves at once. */
  set(path: Path, to: unknown): Promise<boolean> {
    this.edit(path, to);
    return this.save(path);
  }

  retry(): Promise<boolean> {
    return this.save(this.#lastSavePrefix);
  }

  /** Settles one conflict. After the last one, the save that met them goes on. */
  async resolve({ path, theirs }: Conflict, keep: 'mine' | 'theirs'): Promise<void> {
    const { draft, conflicts } = this.#state;
    const rebased = draft.map((edit) => (startsWith(edit.path, path) ? { ...edit, from: theirs } : edit));
    const remaining = conflicts.filter((other) => !startsWith(other.path, path));
    this.#update({ draft: keep === 'mine' ? rebased : without(draft, path), conflicts: remaining });
    if (remaining.length === 0)
      await this.save(startsWith(path, this.#lastSavePrefix) ? this.#lastSavePrefix : path);
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result;
    return result;
  }

  #update(change: Partial<EditorState<Value>>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
