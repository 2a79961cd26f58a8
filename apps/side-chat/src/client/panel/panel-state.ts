/** What the panel shows. Each session has tabs of its own, and an open panel always has one. */
import * as z from 'zod/mini';
import { BoundedMap } from '@dsh-tack/evidence';
import { newId } from '../api.ts';
import { discardDraft, hasDraft } from '../composer/drafts.ts';
import { Store } from '../store.ts';
import { stream } from '../stream/hooks.ts';
import { remembered } from './remembered.ts';
import { MAX_SESSIONS, readTabs, storeTabs } from './stored-tabs.ts';
import { activeTab, NO_TABS, withoutTab, withTab, withTitle, type Tab, type TabRow } from './tabs.ts';

interface PanelState {
  readonly shows: 'nothing' | 'chat' | 'list';
  /** Missing while the page shows no session. */
  readonly sessionId?: string | undefined;
  readonly row: TabRow;
  /** Set by what the user does to the panel. A reload or a change of session leaves the focus where it is. */
  readonly wantsFocus: boolean;
}

const wasOpen = remembered('sessionStorage', 'open', z.boolean());

class Panel extends Store<PanelState> {
  readonly #rows = new BoundedMap<string, TabRow>(MAX_SESSIONS);
  #hasBeenOpen = wasOpen.read() === true;

  constructor() {
    super({ shows: wasOpen.read() ? 'chat' : 'nothing', row: NO_TABS, wantsFocus: false });
    this.adoptStoredTabs();
  }

  get tab(): Tab | undefined {
    return activeTab(this.get().row);
  }

  /** Whether the panel has been open on this page, or this browser has a tab of a stored chat. */
  get used(): boolean {
    return (
      this.#hasBeenOpen || [...this.#rows].some(([, { tabs }]) => tabs.some(({ title }) => title !== null))
    );
  }

  /** Windows share their tabs, or one would store its own over another's. Each keeps its active tab. */
  adoptStoredTabs(): void {
    for (const [id, stored] of readTabs()) {
      const own = { ...stored, activeId: this.#rowOf(id).activeId };
      this.#rows.set(id, activeTab(own) ? own : stored);
    }
    const { sessionId } = this.get();
    if (sessionId !== undefined) this.set({ row: this.#rowOf(sessionId) });
    this.#fillIfEmpty();
  }

  follow(sessionId: string | undefined): void {
    const row = sessionId === undefined ? NO_TABS : this.#rowOf(sessionId);
    this.set({ sessionId, row, wantsFocus: false });
    this.#fillIfEmpty();
  }

  open(shows: 'chat' | 'list' = 'chat'): void {
    this.#hasBeenOpen = true;
    this.set({ shows, wantsFocus: true });
    this.#fillIfEmpty();
    wasOpen.write(true);
  }

  close(): void {
    this.set({ shows: 'nothing', wantsFocus: false });
    wasOpen.write(false);
  }

  focusGiven(): void {
    this.set({ wantsFocus: false });
  }

  /** Makes the chat the active tab beside a session, whether or not that is showing. */
  place(sessionId: string, tab: Tab): void {
    this.#change(sessionId, withTab(this.#rowOf(sessionId), tab));
  }

  /** Shows the tab and leaves the focus alone. */
  select(tab: Tab): void {
    const { sessionId } = this.get();
    if (sessionId !== undefined) this.place(sessionId, tab);
    if (this.get().shows === 'list') this.set({ shows: 'chat' });
  }

  /** The session's unasked chat if it has one, so that empty tabs do not pile up. */
  selectBlank(): void {
    const { sessionId, row } = this.get();
    if (sessionId === undefined) return;
    this.select(row.tabs.find(isBlank) ?? blankTab(sessionId));
  }

  closeTab(chatId: string): void {
    const { sessionId, row } = this.get();
    if (sessionId !== undefined) this.#change(sessionId, withoutTab(row, chatId));
    this.#fillIfEmpty();
  }

  retitle(chatId: string, title: Tab['title']): void {
    this.#changeEverywhere(chatId, (row) => withTitle(row, chatId, title));
  }

  /** For a chat that is deleted. */
  forget(chatId: string): void {
    discardDraft(chatId);
    this.#changeEverywhere(chatId, (row) => withoutTab(row, chatId));
    this.#fillIfEmpty();
  }

  #fillIfEmpty(): void {
    const { shows, sessionId } = this.get();
    if (shows !== 'nothing' && sessionId !== undefined && !this.tab)
      this.place(sessionId, blankTab(sessionId));
  }

  #rowOf(sessionId: string): TabRow {
    return this.#rows.get(sessionId) ?? NO_TABS;
  }

  #changeEverywhere(chatId: string, change: (row: TabRow) => TabRow): void {
    for (const [sessionId, row] of [...this.#rows]) {
      if (row.tabs.some((tab) => tab.chatId === chatId)) this.#change(sessionId, change(row));
    }
  }

  #change(sessionId: string, row: TabRow): void {
    this.#rows.set(sessionId, row);
    storeTabs(sessionId, row);
    if (sessionId === this.get().sessionId) this.set({ row });
  }
}

export const panel = new Panel();

/** Opens the panel on a stored chat, of this session or another. */
export function openChat(chat: Tab): void {
  panel.select(chat);
  panel.open();
}

/** Opens the panel on an empty chat beside the session that is showing. */
export function openNewChat(): void {
  panel.selectBlank();
  panel.open();
}

function blankTab(mainId: string): Tab {
  const chatId = newId();
  stream.begin(chatId);
  return { chatId, mainId, title: null, mainTitle: null };
}

/** A tab learns its title only while it shows, and the user may have left it right after asking. */
function isBlank({ chatId, title }: Tab): boolean {
  const { badges, unread } = stream.get();
  const wasAsked =
    title !== null || unread.includes(chatId) || badges.some((badge) => badge.chatId === chatId);
  return !wasAsked && !hasDraft(chatId);
}
