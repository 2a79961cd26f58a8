/** One page's view of one namespace: the saved settings, the draft on top, and the queue that saves it. */
import { connect, SerialQueue, type Api } from '@dsh-tack/host/client';
import type { settingsContract, Snapshot } from '../contract.ts';
import { conflictsOf, startsWith, type Conflict, type Path } from '../edits.ts';
import {
  afterSave,
  applyDraft,
  changesIn,
  withEdit,
  without,
  withRemovedItems,
  type Draft,
} from './draft.ts';

type SavePhase = 'idle' | 'waiting' | 'saving' | 'saved' | 'failed';

interface EditorState<Value> {
  /** Absent until the first read has finished. */
  readonly saved: Snapshot<Value> | undefined;
  readonly draft: Draft;
  readonly phase: SavePhase;
  /** Why the last save failed, or the first read. */
  readonly error: Error | undefined;
  readonly conflicts: readonly Conflict[];
}

/** A save that failed or, with no error, met a conflict. */
interface StalledSave {
  readonly prefix: Path;
  readonly error?: Error;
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
  readonly #queue = new SerialQueue();
  #stalled: readonly StalledSave[] = [];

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
    return this.#queue.run(async () => {
      const isFirst = this.#state.saved === undefined;
      try {
        const snapshot = await this.#api.call('read', {});
        this.#adopt(snapshot, this.#state.draft, this.#state.conflicts);
        if (isFirst) this.#update({ error: undefined });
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
    });
    this.#finish(prefix, 'idle');
  }

  /** Saves the part of the draft under `prefix`. On a failure or conflict it gives `false` and keeps the draft. */
  save(prefix: Path = []): Promise<boolean> {
    this.#update({ phase: 'waiting' });
    return this.#queue.run(async () => {
      const edits = changesIn(this.#state.draft, prefix);
      this.#update({ phase: 'saving', error: undefined });
      try {
        const { snapshot, conflicts } = await this.#api.call('save', { edits });
        const stored = conflicts.length === 0;
        const draft = stored ? afterSave(this.#state.draft, edits, snapshot.value) : this.#state.draft;
        const elsewhere = this.#state.conflicts.filter(({ path }) => !startsWith(path, prefix));
        this.#adopt(snapshot, draft, [...elsewhere, ...conflicts]);
        this.#finish(prefix, stored ? 'saved' : 'idle', stored ? undefined : { prefix });
        return stored;
      } catch (error) {
        this.#finish(prefix, 'failed', { prefix, error: error as Error });
        return false;
      }
    });
  }

  /** For a control that saves at once. */
  set(path: Path, to: unknown): Promise<boolean> {
    this.edit(path, to);
    return this.save(path);
  }

  /** Sends every save that failed again. */
  async retry(): Promise<boolean> {
    const failed = this.#stalled.filter(({ error }) => error !== undefined);
    return (await Promise.all(failed.map(({ prefix }) => this.save(prefix)))).every(Boolean);
  }

  /** Settles one conflict. A save goes on once the last of its conflicts is settled. */
  async resolve({ path, theirs }: Conflict, keep: 'mine' | 'theirs'): Promise<void> {
    const { draft, conflicts } = this.#state;
    const rebased = draft.map((edit) => (startsWith(edit.path, path) ? { ...edit, from: theirs } : edit));
    const remaining = conflicts.filter((other) => !startsWith(other.path, path));
    this.#update({ draft: keep === 'mine' ? rebased : without(draft, path), conflicts: remaining });
    const prefix = this.#stalled.find((save) => startsWith(path, save.prefix))?.prefix ?? path;
    if (!remaining.some((other) => startsWith(other.path, prefix))) await this.save(prefix);
  }

  /** Puts the draft on top of newer settings. An edit that was undone must not hide what they bring. */
  #adopt(snapshot: Snapshot, draft: Draft, conflicts: readonly Conflict[]): void {
    const changes = changesIn(draft, []);
    const kept = withRemovedItems(changes, this.#state.saved?.value, snapshot.value);
    const removed = kept.filter((edit) => !changes.includes(edit));
    const others = conflicts.filter(({ path }) => !removed.some((item) => startsWith(path, item.path)));
    this.#update({
      saved: snapshot as Snapshot<Value>,
      draft: kept,
      conflicts: [...others, ...conflictsOf(snapshot.value, removed)],
    });
  }

  /** A failure stays on show until its own edits are saved or dropped, whatever else is saved meanwhile. */
  #finish(prefix: Path, phase: SavePhase, stalled?: StalledSave): void {
    const others = this.#stalled.filter(
      (save) => !startsWith(save.prefix, prefix) && this.hasChanges(save.prefix),
    );
    this.#stalled = stalled ? [...others, stalled] : others;
    const error = this.#stalled.findLast((save) => save.error !== undefined)?.error;
    this.#update({ phase: error ? 'failed' : phase, error });
  }

  #update(change: Partial<EditorState<Value>>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
