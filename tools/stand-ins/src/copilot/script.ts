/** What decides a model's answer. */
import type { Conversation } from './protocols/protocol.ts';

export interface ScriptRequest {
  /** The user messages of the current turn, joined. */
  readonly prompt: string;
  /** The tool results of the current turn, oldest first. */
  readonly toolResults: readonly string[];
  readonly toolNames: readonly string[];
  /** The text of the whole conversation, in the shape of Chat Completions on every protocol. */
  readonly body: {
    readonly model: string;
    readonly messages: readonly {
      readonly role: 'system' | 'user' | 'assistant' | 'tool';
      readonly content: string;
    }[];
  };
}

export interface ScriptReply {
  /** Each item of an iterable is sent as its own event, when it is yielded. */
  readonly text?: string | Iterable<string> | AsyncIterable<string>;
  readonly toolCalls?: readonly { readonly name: string; readonly arguments: unknown }[];
  /** Fails the request instead. */
  readonly status?: number;
}

export type Script = (request: ScriptRequest) => ScriptReply | string | Promise<ScriptReply | string>;

export function scriptRequestOf(model: string, { items, toolNames }: Conversation): ScriptRequest {
  const lastAnswer = items.findLastIndex(
    ({ kind }, at) => kind === 'assistant' && items[at + 1]?.kind !== 'call',
  );
  const textsOf = (wanted: string): string[] =>
    items.slice(lastAnswer + 1).flatMap(({ kind, text }) => (kind === wanted ? [text] : []));
  const messages = items.flatMap(({ kind, text: content }) =>
    kind === 'call' || kind === 'reasoning'
      ? []
      : [{ role: kind === 'result' ? ('tool' as const) : kind, content }],
  );
  return {
    body: { model, messages },
    prompt: textsOf('user').join('\n'),
    toolResults: textsOf('result'),
    toolNames,
  };
}

export function asksForTitle({ items, toolNames }: Conversation): boolean {
  return toolNames.length === 0 && items[0]?.kind === 'system' && /title/i.test(items[0].text);
}
