/** One chat as this page knows it. Until its first question is sent, it exists nowhere else. */
import { RouteError } from '@dsh-tack/host/client';
import type { ChatSummary, Question } from '../../contract.ts';
import {
  applyUpdate,
  EMPTY_VIEW,
  holdsQuestion,
  type Cursor,
  type Update,
  type View,
} from '../../transcript/view.ts';
import { api, newId } from '../api.ts';
import { Store } from '../store.ts';

export type ChatAddress = Pick<ChatSummary, 'chatId' | 'mainId' | 'mainTitle'>;

interface ChatState {
  /** Missing until the host has said what a stored chat holds. */
  readonly view: View | undefined;
  readonly cursor?: Cursor;
  readonly draft: string;
  /** Sent, but not yet part of the view. */
  readonly sending?: Question | undefined;
  readonly error?: Error | undefined;
}

export class PageChat extends Store<ChatState> {
  address: ChatAddress;
  /** A send that failed may still have arrived, so sending its text again reuses its id. */
  #inDoubt: Question | undefined;

  constructor(address: ChatAddress, view?: View) {
    super({ view, draft: '' });
    this.address = address;
  }

  static beside(mainId: string): PageChat {
    return new PageChat({ chatId: newId(), mainId, mainTitle: null }, EMPTY_VIEW);
  }

  get blank(): boolean {
    const { view, sending } = this.get();
    return view?.rows.length === 0 && sending === undefined;
  }

  get busy(): boolean {
    const { view, sending } = this.get();
    return sending !== undefined || (view !== undefined && view.activity !== 'idle');
  }

  get canSend(): boolean {
    return !this.busy && this.get().draft.trim() !== '';
  }

  receive(update: Update): void {
    const { view: before = EMPTY_VIEW, sending, draft, error } = this.get();
    const view = applyUpdate(before, update);
    const arrived = sending !== undefined && holdsQuestion(view, sending.questionId);
    this.set({ view, cursor: update.cursor, sending: arrived ? undefined : sending });

    // Another tab's question was in the way, and now it is not.
    if (error instanceof RouteError && error.code === 'answering' && view.activity === 'idle') {
      this.set({ error: undefined });
    }

    if (this.#inDoubt && holdsQuestion(view, this.#inDoubt.questionId)) {
      this.set({ error: undefined, draft: draft === this.#inDoubt.text ? '' : draft });
      this.#inDoubt = undefined;
    }
  }

  type(draft: string): void {
    this.set({ draft });
  }

  sendDraft(): void {
    if (!this.canSend) return;
    this.#send(this.get().draft);
    this.set({ draft: '' });
  }

  askAgain(): void {
    const last = this.get().view?.rows.findLast((row) => row.kind === 'question');
    if (last && !this.busy) this.#send(last.text);
  }

  stop(): void {
    api.call('stop', { chatId: this.address.chatId }).catch((error: unknown) => {
      this.set({ error: error as Error });
    });
  }

  #send(text: string): void {
    const { chatId, mainId } = this.address;
    const question =
      this.#inDoubt?.text === text ? this.#inDoubt : { chatId, mainId, questionId: newId(), text };
    this.#inDoubt = undefined;
    this.set({ sending: question, error: undefined });

    api.call('send', question).catch((error: unknown) => {
      const { sending, draft } = this.get();
      if (sending !== question) return;
      this.#inDoubt = question;
      this.set({
        sending: undefined,
        error: error as Error,
        draft: draft === '' ? text : `${text}\n${draft}`,
      });
    });
  }
}
