/** What a plugin can read of the conversation that the page is showing. */

export interface SessionSlotProps {
  readonly sessionId: string;
  readonly useInput: <Part>(
    select: (input: { readonly draft: string; readonly phase: string }) => Part,
  ) => Part;
  /** `setDraft` replaces all that is typed. */
  readonly inputActions: { setDraft(text: string): void };
}

interface MessageNode {
  readonly messageId?: string;
  readonly blocks?: readonly { readonly kind: string; readonly text?: string }[];
}

/** Of an entry in `conversation.chat.assistant-actions`. */
export interface AnswerSlotProps {
  readonly messageId: string;
  readonly useSession: <Part>(select: (session: { readonly nodes?: readonly MessageNode[] }) => Part) => Part;
}

/** Every answer on the page looks itself up at each change, so the lookup must not walk the list. */
const indexes = new WeakMap<readonly MessageNode[], Map<string | undefined, MessageNode>>();

/** The answer's Markdown, without its reasoning. Empty on a host that keeps its messages elsewhere. */
export function useAnswerText({ messageId, useSession }: AnswerSlotProps): string {
  const blocks = useSession(({ nodes }) => {
    if (nodes === undefined) return undefined;
    const index = indexes.get(nodes) ?? new Map(nodes.map((node) => [node.messageId, node]));
    indexes.set(nodes, index);
    return index.get(messageId)?.blocks;
  });
  return (blocks ?? []).flatMap(({ kind, text }) => (kind === 'text' && text ? text : [])).join('\n\n');
}

/** By the marks that the host puts on them. Each is `null` on a page without its mark. */
export function conversationParts(): Record<
  'conversation' | 'composerSeat' | 'composerCard',
  Element | null
> {
  return {
    conversation: document.querySelector('[data-conversation-scroll]'),
    composerSeat: document.querySelector('[data-composer-seat]'),
    composerCard: document.querySelector('[data-composer-card]'),
  };
}
