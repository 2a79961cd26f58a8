/**
 * All that the inside of a chat needs from the page around it.
 *
 * The panel draws `<Chat key={chatId} chatId={chatId} mainId={mainId} />` in a flex column, and itself moves the
 * focus to the chat's last `textarea`. Escape closes the panel, unless the chat has called `preventDefault`.
 *
 * "Ask about this" reaches a draft through `addQuote(chatId, text)`, perhaps before the chat is drawn.
 * A question given to `/side` is asked by the host, and never passes through a draft.
 */
export { EarlierChats } from '../list/EarlierChats.tsx';
export { keepAsSession, sendToMain } from '../main-session/handover.ts';
export { openNewChat } from '../panel/panel-state.ts';
export { useChat, viewOf } from './hooks.ts';
