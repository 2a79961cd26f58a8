/**
 * The only two kinds of message that we put into a session.
 * A source that a later host does not know makes it refuse the whole log, so no caller can choose one.
 */
import type { ContentBlock, Message, MessageId, MessageSource, UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';

const FIRST_FORMAT_WITH_NAMED_KINDS = 4;

export interface ToolOutcome {
  readonly callId: string;
  readonly isError: boolean;
  readonly content: readonly ContentBlock[];
}

/** Only for what a person wrote: the host gives this source a person's authority. */
export function personMessage(content: string | readonly ContentBlock[]): UserMessage {
  return message(content, { kind: 'user' });
}

export function pluginMessage(session: Pick<Session, 'header'>, plugin: string, text: string): UserMessage {
  const source =
    session.header.version >= FIRST_FORMAT_WITH_NAMED_KINDS
      ? { kind: `plugin:${plugin}` }
      : { kind: 'plugin', plugin };
  return message(text, source as MessageSource);
}

/** Before log format 4 a result is a block inside a user message; from then on it is the message. */
export function toolResultOf(result: Message): ToolOutcome | undefined {
  if (result.source.kind !== 'tool') return undefined;
  const [first] = result.content;
  const outcome: { content: readonly ContentBlock[]; isError?: boolean | undefined } =
    first?.type === 'tool-result' ? first : result;
  return { callId: result.source.callId, isError: outcome.isError === true, content: outcome.content };
}

export function textOf(content: readonly ContentBlock[]): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

function message(content: string | readonly ContentBlock[], source: MessageSource): UserMessage {
  const blocks: ContentBlock[] =
    typeof content === 'string' ? [{ type: 'text', text: content }] : [...content];
  return { id: crypto.randomUUID() as MessageId, role: 'user', content: blocks, source };
}
