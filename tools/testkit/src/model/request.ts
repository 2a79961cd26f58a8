/** What the host sent to the model, with the parts that scripts and tests usually ask for. */

export interface WireMessage {
  readonly role: 'system' | 'user' | 'assistant' | 'tool';
  readonly content: string | readonly { readonly text?: string }[] | null;
  readonly tool_calls?: readonly unknown[];
}

export interface WireRequest {
  readonly model: string;
  readonly messages: readonly WireMessage[];
  readonly tools?: readonly { readonly function: { readonly name: string } }[];
}

export interface ModelRequest {
  readonly body: WireRequest;
  readonly toolNames: readonly string[];
  /** The user messages of the current turn, joined. The host puts context of its own beside the person's. */
  readonly prompt: string;
  /** The tool results of the current turn, oldest first. */
  readonly toolResults: readonly string[];
}

export function describeRequest(body: WireRequest): ModelRequest {
  const lastAnswer = body.messages.findLastIndex(
    ({ role, tool_calls }) => role === 'assistant' && !tool_calls?.length,
  );
  const turn = body.messages.slice(lastAnswer + 1);
  const textsOf = (role: WireMessage['role']): string[] =>
    turn.filter((message) => message.role === role).map(textOf);
  return {
    body,
    toolNames: body.tools?.map((tool) => tool.function.name) ?? [],
    prompt: textsOf('user').join('\n'),
    toolResults: textsOf('tool'),
  };
}

function textOf({ content }: WireMessage): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('');
}
