/** Takes words from main's conversation into a side chat's draft, as a quote. */
import { conversationParts } from '@dsh-tack/host/client';
import { addQuote } from '../composer/drafts.ts';
import { panel } from '../panel/panel-state.ts';

export interface Selected {
  readonly text: string;
  readonly range: Range;
}

/** It goes to the chat in sight if that is this session's, and else to a new one, which will know all of main. */
export function askAbout(quote: string): void {
  const { shows, sessionId } = panel.get();
  const suits = panel.tab?.mainId === sessionId && (shows === 'chat' || panel.tab?.title === null);
  if (!suits) panel.selectBlank();
  if (panel.tab) addQuote(panel.tab.chatId, quote);
  document.getSelection()?.removeAllRanges();
  panel.open();
}

export function selectedInMain(): Selected | undefined {
  const selection = document.getSelection();
  if (selection === null || selection.isCollapsed) return undefined;
  const { conversation, composerSeat } = conversationParts();
  const range = selection.getRangeAt(0);
  // Only its start is tested: a triple click ends the range in whatever follows the paragraph.
  if (!conversation?.contains(range.startContainer) || composerSeat?.contains(range.startContainer))
    return undefined;
  const text = selection.toString();
  return text.trim() === '' ? undefined : { text, range };
}
