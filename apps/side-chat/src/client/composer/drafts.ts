/** What the user has written in each chat and the host does not have yet. It outlives the panel and the page. */
import { BoundedMap } from '@dsh-tack/evidence';
import type { Question } from '../../contract.ts';
import { Store } from '../store.ts';
import { loadDraft, loadFiles, saveDraft, saveFiles, type SavedDraft } from './draft-storage.ts';
import { beyond, isEmpty, joined, NOTHING, outlineOf, type Unsent } from './message.ts';

const MAX_OPEN_DRAFTS = 50;

export type Outgoing = Unsent & { readonly id: string };

interface DraftState extends Pick<SavedDraft, 'start' | 'inDoubt'> {
  readonly message: Unsent;
  /** Taken out of the composer, and not yet seen in the chat. Oldest first. */
  readonly outgoing: readonly Outgoing[];
  /** While saved files are being read back, the message is not whole. */
  readonly restoring: boolean;
}

export class Draft extends Store<DraftState> {
  readonly #chatId: string;
  #savedFiles: Unsent['attachments'] = [];

  constructor(chatId: string) {
    const { text = '', quote = '', hasFiles = false, start, inDoubt = [] } = loadDraft(chatId) ?? {};
    super({ message: { ...NOTHING, text, quote }, outgoing: [], restoring: hasFiles, start, inDoubt });
    this.#chatId = chatId;
    this.subscribe(() => this.#save());
    if (hasFiles) void this.#restoreFiles();
  }

  edit(changes: Partial<Unsent>): void {
    this.set({ message: { ...this.get().message, ...changes } });
  }

  add(more: Partial<Unsent>): void {
    this.set({ message: joined([this.get().message, { ...NOTHING, ...more }]) });
  }

  choose(start: Question['start']): void {
    this.set({ start: { ...this.get().start, ...start } });
  }

  /** Empties the composer. The same message after a failed send keeps its id, so the host takes it once. */
  take(newId: string): Outgoing {
    const { message, outgoing, inDoubt } = this.get();
    const [doubted] = inDoubt;
    const rest = doubted && beyond(message, doubted);
    const taken = { ...message, id: rest && isEmpty(rest) ? doubted.id : newId };
    this.set({ message: NOTHING, outgoing: [...outgoing, taken], inDoubt: [] });
    return taken;
  }

  /** After a failed send, all that was on its way is back in the composer, before what was typed since. */
  putBack(): void {
    this.set({ ...this.#ifAllFailed(), outgoing: [] });
  }

  /** The chat holds this question, so no copy of it is kept. */
  arrived(id: string): void {
    const { message, outgoing, inDoubt } = this.get();
    const doubted = inDoubt.find((sent) => sent.id === id);
    this.set({
      message: (doubted && beyond(message, doubted)) ?? message,
      outgoing: outgoing.filter((sent) => sent.id !== id),
      inDoubt: inDoubt.filter((sent) => sent !== doubted),
      start: undefined,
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
    const { start, restoring } = this.get();
    const { message, inDoubt } = this.#ifAllFailed();
    const { text, quote, attachments } = message;
    const hasFiles = restoring || attachments.length > 0;
    const worthKeeping = hasFiles || start !== undefined || !isEmpty(message);
    saveDraft(this.#chatId, worthKeeping ? { text, quote, hasFiles, start, inDoubt } : undefined);

    const saved = this.#savedFiles;
    if (
      restoring ||
      (attachments.length === saved.length && attachments.every((file) => saved.includes(file)))
    )
      return;
    this.#savedFiles = attachments;
    void saveFiles(this.#chatId, attachments);
  }

  async #restoreFiles(): Promise<void> {
    const attachments = await loadFiles(this.#chatId);
    this.#savedFiles = attachments;
    this.set({ message: joined([{ ...NOTHING, attachments }, this.get().message]), restoring: false });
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
  const { message, outgoing, restoring } = draftOf(chatId).get();
  return restoring || outgoing.length > 0 || !isEmpty(message);
}

/** For a chat that is deleted. */
export function discardDraft(chatId: string): void {
  drafts.delete(chatId);
  saveDraft(chatId, undefined);
  void saveFiles(chatId, []);
}
