/** Finds chats by words of their titles, whatever the case or the width of the letters. */
import type { ChatSummary } from '../replies.ts';

export interface Filter {
  readonly search?: string | undefined;
  readonly mainId?: string | undefined;
}

export function findChats(chats: readonly ChatSummary[], { search = '', mainId }: Filter): ChatSummary[] {
  const words = folded(search).split(/\s+/);
  return chats
    .filter((chat) => mainId === undefined || chat.mainId === mainId)
    .filter(({ title, mainTitle }) => {
      const titles = folded(`${title}\n${mainTitle ?? ''}`);
      return words.every((word) => titles.includes(word));
    })
    .sort((left, right) => right.askedAt - left.askedAt);
}

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
