/** The commands that both halves know. It imports nothing, so the page can use it without the contract's schemas. */

/**
 * What a side chat's composer runs in place of a question. The host's other commands would bypass the mode.
 * The page does it: `compact`, `catchUp` and `keep` are operations, and `new` opens an empty chat.
 */
export const CHAT_COMMANDS = ['compact', 'catch-up', 'keep', 'new'] as const;
export type ChatCommand = (typeof CHAT_COMMANDS)[number];

export function commandOf(draft: string): ChatCommand | undefined {
  return CHAT_COMMANDS.find((name) => draft.trim().toLowerCase() === `/${name}`);
}

/**
 * `/side <question>` in main's composer. The host starts a new chat and asks it, with no page involved.
 * The page hears the result's text. On `asked` it opens the first chat that `list` gives for that session,
 * and on `opened`, which answers a bare `/side`, just the panel.
 */
export const SIDE_COMMAND = {
  name: 'side',
  asked: 'Asked in a side chat.',
  opened: 'Opened the side chat.',
} as const;
