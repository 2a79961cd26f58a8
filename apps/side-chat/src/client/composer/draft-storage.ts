/**
 * Drafts across reloads. Words go to `localStorage`, which is written before the page can unload, and files to
 * IndexedDB, which has the room. Where the browser refuses either, the draft lasts as long as the page.
 */
import { createStore, del, get, set } from 'idb-keyval';
import * as z from 'zod/mini';
import type { Attachment, Question } from '../../contract.ts';
import { remembered } from '../panel/remembered.ts';

const MAX_DRAFTS = 50;

const words = { text: z.string(), quote: z.string() };
const savedDraft = z.object({
  ...words,
  hasFiles: z.boolean(),
  /** What has been picked for a chat that has no question yet. The host checks it. */
  start: z.optional(z.custom<Question['start']>()),
  /** Sends that the draft begins with, oldest first, which may have reached the host all the same. */
  inDoubt: z.array(z.object({ ...words, id: z.string(), files: z.array(z.string()) })),
});

export type SavedDraft = z.output<typeof savedDraft>;

const saved = remembered('localStorage', 'drafts', z.array(z.tuple([z.string(), savedDraft])));
const files = createStore('dsh-tack.side-chat.drafts', 'files');

/** Drafts then last as long as the page. The files share the format of the words. */
export function hasLaterDrafts(): boolean {
  return saved.isFromLaterRelease();
}

export function loadDraft(chatId: string): SavedDraft | undefined {
  return new Map(saved.read()).get(chatId);
}

export function saveDraft(chatId: string, draft: SavedDraft | undefined): void {
  const drafts = new Map(saved.read());
  drafts.delete(chatId);
  if (draft) drafts.set(chatId, draft);
  for (const oldest of [...drafts.keys()].slice(0, -MAX_DRAFTS)) {
    drafts.delete(oldest);
    void saveFiles(oldest, []);
  }
  saved.write([...drafts]);
}

export async function loadFiles(chatId: string): Promise<readonly Attachment[]> {
  try {
    return (await get<Attachment[]>(chatId, files)) ?? [];
  } catch {
    return [];
  }
}

export async function saveFiles(chatId: string, attachments: readonly Attachment[]): Promise<void> {
  if (hasLaterDrafts()) return;
  try {
    await (attachments.length > 0 ? set(chatId, attachments, files) : del(chatId, files));
  } catch {
    // Full, or turned off.
  }
}
