/** What the user has written in each chat and the host does not have yet. It outlives the panel and the page. */
import { BoundedMap } from '@dsh-tack/evidence';
import type { Question } from '../../contract.ts';
import { newId } from '../api.ts';
import { Store } from '../store.ts';
import { loadDraft, loadFiles, saveDraft, saveFiles, type SavedDraft } from './draft-storage.ts';
import { beyond, isEmpty, joined, NOTHING, outlineOf, type Unsent } from './message.ts';

const MAX_OPEN_DRAFTS = 50;

export type Outgoing = Unsent & { readonly id: string };

interface DraftState extends Pick<SavedDraft, 'start' | 'inDoubt'> {
  readonly message: Unsent;
  /** Taken out of the composer, and not yet seen in the chat. Oldest first. */
  readonly outgoing: readonly Outgoing[];
  /** While files are being read, the message is not whole. */
  readonly reading: number;
  /** Why the last thing that the user did in this chat failed. */
  readonly error?: Error | undefined;
}

export class Draft extends Store<DraftState> {
  readonly #chatId: string;
  /** Missing until they have been read back. */
  #savedFiles: Unsent['attachments'] | undefined;

  constructor(chatId: string) {
    const { text = '', quote = '', hasFiles = false, start, inDoubt = [] } = loadDraft(chatId) ?? {};
    super({ message: { ...NOTHING, text, quote }, outgoing: [], reading: 0, start, inDoubt });
    this.#chatId = chatId;
    if (hasFiles) this.read(() => this.#restoreFiles());
    else this.#savedFiles = [];
    this.subscribe(() => this.#save());
  }

  edit(changes: Partial<Unsent>): void {
    this.set({ message: { ...this.get().message, ...changes }, error: undefined });
  }

  add(more: Partial<Unsent>): void {
    this.set({ message: joined([this.get().message, { ...NOTHING, ...more }]) });
  }

  choose(start: Question['start']): void {
    this.set({ start: { ...this.get().start, ...start } });
  }

  /** From its first question on, the host keeps the chat's choices. */
  forgetChoices(): void {
    if (this.get().start) this.set({ start: undefined });
  }

  /** Shows the task's failure above the composer. */
  attempt(task: () => Promise<unknown>): void {
    this.set({ error: undefined });
    task().catch((error: unknown) => this.set({ error: error as Error }));
  }

  /** Holds sending back until the task has added its files. */
  read(task: () => Promise<void>): void {
    this.set({ reading: this.get().reading + 1 });
    this.attempt(() => task().finally(() => this.set({ reading: this.get().reading - 1 })));
  }

  /** Empties the composer. The same message after a failed send keeps its id, so the host takes it once. */
  take(): Outgoing {
    const { message, outgoing, inDoubt } = this.get();
    const [doubted] = inDoubt;
    const rest = doubted && beyond(message, doubted);
    const taken = { ...message, id: rest && isEmpty(rest) ? doubted.id : newId() };
    this.set({ message: NOTHING, outgoing: [...outgoing, taken], inDoubt: [] });
    return taken;
  }

  /** For a message that never was in the composer. */
  post(message: Unsent): Outgoing {
    const posted = { ...message, id: newId() };
    this.set({ outgoing: [...this.get().outgoing, posted] });
    return posted;
  }

  /** After a failed send, all that was on its way is back in the composer, before what was typed since. */
  putBack(): void {
    this.set({ ...this.#ifAllFailed(), outgoing: [] });
  }

  /** The chat holds this question, so no copy of it is kept. */
  arrived(id: string): void {
    const { message, outgoing, inDoubt, error } = this.get();
    const doubted = inDoubt.find((sent) => sent.id === id);
    this.set({
      message: (doubted && beyond(message, doubted)) ?? message,
      outgoing: outgoing.filter((sent) => sent.id !== id),
      inDoubt: inDoubt.filter((sent) => sent !== doubted),
      error: doubted ? undefined : error,
    });
  }

  #ifAllFailed(): Pick<DraftState, 'message' | 'inDoubt'> {
    const { message, outgoing, inDoubt } = this.get();
    return {
      message: joined([...outgoing, message]),
      inDoubt: [...outgoing.map((sent) => ({ id: sent.id, ...outlineOf(sent) })), ...inDoubt],
    };
  }

  #save(): void {
    const { start } = this.get();
    const { message, inDoubt } = this.#ifAllFailed();
    const { text, quote, attachments } = message;
    const saved = this.#savedFiles;
    const hasFiles = saved === undefined || attachments.length > 0;
    const worthKeeping = hasFiles || start !== undefined || !isEmpty(message);
    saveDraft(this.#chatId, worthKeeping ? { text, quote, hasFiles, start, inDoubt } : undefined);

    if (saved && (attachments.length !== saved.length || attachments.some((file) => !saved.includes(file)))) {
      this.#savedFiles = attachments;
      void saveFiles(this.#chatId, attachments);
    }
  }

  async #restoreFiles(): Promise<void> {
    const attachments = await loadFiles(this.#chatId);
    this.#savedFiles = attachments;
    this.set({ message: joined([{ ...NOTHING, attachments }, this.get().message]) });
  }
}

const drafts = new BoundedMap<string, Draft>(MAX_OPEN_DRAFTS);

export function draftOf(chatId: string): Draft {
  const draft = drafts.get(chatId) ?? new Draft(chatId);
  drafts.set(chatId, draft);
  return draft;
}

export function addQuote(chatId: string, text: string): void {
  const draft = draftOf(chatId);
  if (!draft.get().message.quote.includes(text.trim())) draft.add({ quote: text.trim() });
}

export function hasDraft(chatId: string): boolean {
  const { message, outgoing, reading } = draftOf(chatId).get();
  return reading > 0 || outgoing.length > 0 || !isEmpty(message);
}

/** For a chat that is deleted. */
export function discardDraft(chatId: string): void {
  drafts.delete(chatId);
  saveDraft(chatId, undefined);
  void saveFiles(chatId, []);
}
