/** The chats that are open beside one session. */

export const MAX_TABS = 12;

export interface Tab {
  readonly chatId: string;
  /** The chat's own main session, which need not be the one that it is open beside. */
  readonly mainId: string;
  /** `null` until the chat's first question. */
  readonly title: string | null;
  readonly mainTitle: string | null;
}

export interface TabRow {
  readonly tabs: readonly Tab[];
  readonly activeId: string | null;
}

export const NO_TABS: TabRow = { tabs: [], activeId: null };

export function activeTab({ tabs, activeId }: TabRow): Tab | undefined {
  return tabs.find(({ chatId }) => chatId === activeId);
}

/** A full row gives up its oldest tab that the list can bring back. */
export function withTab(row: TabRow, { chatId, mainId, title, mainTitle }: Tab): TabRow {
  const tab = { chatId, mainId, title, mainTitle };
  const index = row.tabs.findIndex((other) => other.chatId === chatId);
  if (index >= 0) return { tabs: row.tabs.with(index, tab), activeId: chatId };

  const oldestStored = row.tabs.findIndex((other) => other.title !== null);
  const kept = row.tabs.length < MAX_TABS ? row.tabs : row.tabs.toSpliced(Math.max(0, oldestStored), 1);
  return { tabs: [...kept, tab], activeId: chatId };
}

/** The next tab takes the place of an active one, as in a browser. */
export function withoutTab(row: TabRow, chatId: string): TabRow {
  const index = row.tabs.findIndex((tab) => tab.chatId === chatId);
  if (index < 0) return row;
  const tabs = row.tabs.toSpliced(index, 1);
  const neighbour = tabs[index] ?? tabs.at(-1);
  return { tabs, activeId: row.activeId === chatId ? (neighbour?.chatId ?? null) : row.activeId };
}

export function withTitle(row: TabRow, chatId: string, title: Tab['title']): TabRow {
  return { ...row, tabs: row.tabs.map((tab) => (tab.chatId === chatId ? { ...tab, title } : tab)) };
}
