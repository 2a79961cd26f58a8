/**
 * Drafts across reloads. Words go to `localStorage`, which is written before the page can unload, and files to
 * IndexedDB, which has the room. Where the browser refuses either, the draft lasts as long as the page.
 */
import { createStore, del, get, set } from 'idb-keyval';
import type { Attachment, Question } from '../../contract.ts';
import type { Outline } from './message.ts';

const KEY = 'dsh-tack.side-chat.drafts';
const MAX_DRAFTS = 50;

export interface SavedDraft {
  readonly text: string;
  readonly quote: string;
  readonly hasFiles: boolean;
  /** What has been picked for a chat that has no question yet. */
  readonly start: Question['start'];
  /** Sends that the draft begins with, oldest first, which may have reached the host all the same. */
  readonly inDoubt: readonly (Outline & { readonly id: string })[];
}

const files = createStore(KEY, 'files');

export function loadDraft(chatId: string): SavedDraft | undefined {
  return loadAll().get(chatId);
}

export function saveDraft(chatId: string, draft: SavedDraft | undefined): void {
  const drafts = loadAll();
  drafts.delete(chatId);
  if (draft) drafts.set(chatId, draft);
  for (const oldest of [...drafts.keys()].slice(0, -MAX_DRAFTS)) {
    drafts.delete(oldest);
    void saveFiles(oldest, []);
  }
  try {
    localStorage.setItem(KEY, JSON.stringify([...drafts]));
  } catch {
    // Full, or turned off.
  }
}

export async function loadFiles(chatId: string): Promise<readonly Attachment[]> {
  try {
    return (await get<Attachment[]>(chatId, files)) ?? [];
  } catch {
    return [];
  }
}

export async function saveFiles(chatId: string, attachments: readonly Attachment[]): Promise<void> {
  try {
    await (attachments.length > 0 ? set(chatId, attachments, files) : del(chatId, files));
  } catch {
    // Full, or turned off.
  }
}

function loadAll(): Map<string, SavedDraft> {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? '[]') as [string, SavedDraft][]);
  } catch {
    return new Map();
  }
}
