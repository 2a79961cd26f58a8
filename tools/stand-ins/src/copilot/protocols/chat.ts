/** `/chat/completions`, with Copilot's habits: an empty first chunk, and a zero receipt on every chunk but the last. */
import { usageOf } from '../billing.ts';
import { ApiError, halves, holdsImage, textIn, type Content, type Item, type Protocol } from './protocol.ts';

interface Message {
  readonly role: 'system' | 'user' | 'assistant' | 'tool';
  readonly content: Content;
  readonly reasoning_text?: string;
  readonly reasoning_opaque?: string;
  readonly tool_call_id?: string;
  readonly tool_calls?: readonly { readonly id: string; readonly function: { readonly arguments: string } }[];
}

interface Body {
  readonly messages: readonly Message[];
  readonly tools?: readonly { readonly function: { readonly name: string } }[];
  readonly reasoning_effort?: string;
  readonly max_completion_tokens?: number;
  readonly max_tokens?: number;
}

function itemsOf({ role, content, reasoning_opaque: seal, ...message }: Message): Item[] {
  const text = textIn(content);
  if (role === 'tool') return [{ kind: 'result', id: message.tool_call_id ?? '', text }];
  return [
    ...(seal === undefined ? [] : [{ kind: 'reasoning', seal, text: message.reasoning_text ?? '' } as const]),
    { kind: role, text },
    ...(message.tool_calls ?? []).map(({ id, function: call }): Item => ({
      kind: 'call',
      id,
      text: call.arguments,
    })),
  ];
}

export const chat: Protocol = {
  read(raw) {
    const body = raw as Body;
    if (body.max_tokens !== undefined) throw new ApiError(400, 'Bad Request');
    return {
      items: body.messages.flatMap(itemsOf),
      toolNames: body.tools?.map((tool) => tool.function.name) ?? [],
      hasImage: body.messages.some(({ content }) => holdsImage(content)),
      effort: body.reasoning_effort,
      maxOutputTokens: body.max_completion_tokens,
      getsReasoning: true,
    };
  },

  async *write(answer) {
    const { model, reasoning, toolCalls } = answer;
    const chunk = (fields: object): string => `data: ${JSON.stringify({ id: 'chat', model, ...fields })}\n\n`;
    const zero = usageOf({ input: 0, output: 0 });
    const delta = (change: object): string =>
      chunk({ choices: [{ index: 0, delta: change }], copilot_usage: zero });

    yield chunk({ id: '', choices: [] });
    if (reasoning)
      yield delta({ reasoning_text: reasoning.text }) + delta({ reasoning_opaque: reasoning.seal });
    for await (const content of answer.text) yield delta({ role: 'assistant', content });
    for (const [index, { id, name, json }] of toolCalls.entries()) {
      yield delta({ content: null, tool_calls: [{ index, id, type: 'function', function: { name } }] });
      for (const piece of halves(json))
        yield delta({ tool_calls: [{ index, function: { arguments: piece } }] });
    }

    const { tokens, copilot_usage } = answer.settle();
    yield chunk({
      choices: [{ index: 0, delta: {}, finish_reason: toolCalls.length > 0 ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: tokens.input, completion_tokens: tokens.output },
      copilot_usage,
    });
    yield 'data: [DONE]\n\n';
  },
};
