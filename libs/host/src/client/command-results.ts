/** The results of slash commands that were sent from this page. A host without the event stays silent. */
import type { ClientContext } from './slots.ts';

interface CommandEvents {
  on(
    event: 'command/executed',
    listener: (sessionId: string, name: string, result: { readonly text?: string }) => void,
  ): () => void;
}

/** Gives a function that stops listening. */
export function onCommandText(
  ctx: ClientContext,
  command: string,
  listener: (text: string, sessionId: string) => void,
): () => void {
  return (ctx as ClientContext & CommandEvents).on('command/executed', (sessionId, name, { text }) => {
    if (name === command && text !== undefined) listener(text, sessionId);
  });
}
