/** Each session's tabs in the browser's storage, which all windows share. */
import * as z from 'zod/mini';
import { remembered } from './remembered.ts';
import type { TabRow } from './tabs.ts';

export const MAX_SESSIONS = 50;

const title = z.nullable(z.string());
const chatId = z.string().check(z.regex(/^[0-9a-f-]{32,36}$/));
const row = z.object({
  tabs: z.readonly(z.array(z.object({ chatId, mainId: z.string(), title, mainTitle: title }))),
  activeId: z.nullable(chatId),
});

const stored = remembered<[string, TabRow][]>('localStorage', 'tabs', z.array(z.tuple([z.string(), row])));

export function readTabs(): [sessionId: string, row: TabRow][] {
  return stored.read() ?? [];
}

export function hasLaterTabs(): boolean {
  return stored.isFromLaterRelease();
}

/** Leaves alone what other windows have stored for other sessions. */
export function storeTabs(sessionId: string, tabs: TabRow): void {
  const others = readTabs().filter(([id]) => id !== sessionId);
  stored.write([...others.slice(1 - MAX_SESSIONS), [sessionId, tabs]]);
}

export function watchStoredTabs(listener: () => void): () => void {
  return stored.watch(listener);
}
