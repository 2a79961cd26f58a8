/**
 * The jobs and subagents that turns of the web page have started, whose results belong there and not in the chat.
 * The log names them only in the host's own words. One that is not recognised counts as the chat's.
 */
import type { Message } from '@deepseek-ai/dsh-llm';
import { textOf, toolResultOf } from '@dsh-tack/host';

const STARTED = /^started (?:background (?:subagent )?job|subagent) (\S+)/;
const FINISHED = /^background job (\S+)/;

export class PageWork {
  readonly #ids = new Set<string>();

  /** The host counts its jobs from one again after a restart, so the latest start of an id is the one that counts. */
  readToolResult(result: Message, isForPage: boolean): void {
    const id = STARTED.exec(textOf(toolResultOf(result)?.content ?? []))?.[1];
    if (id === undefined) return;
    if (isForPage) this.#ids.add(id);
    else this.#ids.delete(id);
  }

  /** Work that the chat has asked after, or has given more to do, is the chat's from then on. */
  readCallFromChat(writtenArguments: string): void {
    for (const id of this.#ids) if (writtenArguments.includes(`"${id}"`)) this.#ids.delete(id);
  }

  /** Whether the message was typed in the page, or brings the result of its work. */
  owns({ source, content }: Pick<Message, 'source' | 'content'>): boolean {
    if (source.kind === 'user') return 'rpcId' in source;
    const id =
      'senderSessionId' in source ? String(source.senderSessionId) : FINISHED.exec(textOf(content))?.[1];
    return this.#ids.has(id ?? '');
  }
}
