/** `/responses`, with Copilot's habits: a new id on every event, and no `[DONE]`. */
import { ApiError, halves, holdsImage, namedEvent, textIn } from './protocol.ts';
import type { Content, Item, Protocol } from './protocol.ts';

interface Input {
  readonly id?: string;
  readonly type?: string;
  readonly role?: string;
  readonly content?: Content;
  readonly output?: Content;
  readonly summary?: Content;
  readonly call_id?: string;
  readonly arguments?: string;
  readonly encrypted_content?: string;
}

interface Body {
  readonly input: readonly Input[];
  readonly tools?: readonly { readonly name: string }[];
  readonly reasoning?: { readonly effort?: string };
  readonly include?: readonly string[];
  readonly max_output_tokens?: number;
  readonly store?: boolean;
}

const MAX_CALL_ID_LENGTH = 64;

function itemOf({ type, role, call_id: id = '', ...input }: Input): Item {
  if (id.length > MAX_CALL_ID_LENGTH) throw new ApiError(400, 'call_id is too long', 'invalid_request_body');
  if (type === 'function_call') return { kind: 'call', id, text: input.arguments ?? '' };
  if (type === 'function_call_output') return { kind: 'result', id, text: textIn(input.output) };
  if (type === 'reasoning')
    return { kind: 'reasoning', seal: input.encrypted_content ?? '', text: textIn(input.summary) };
  return { kind: role === 'user' || role === 'assistant' ? role : 'system', text: textIn(input.content) };
}

export const responses: Protocol = {
  read(raw) {
    const body = raw as Body;
    if (body.store !== false) throw new ApiError(400, 'store is not supported', 'unsupported_value');
    return {
      items: body.input.map(itemOf),
      itemIds: body.input.flatMap(({ id }) => id ?? []),
      toolNames: body.tools?.map(({ name }) => name) ?? [],
      hasImage: body.input.some(({ content, output }) => holdsImage(content ?? output)),
      effort: body.reasoning?.effort,
      maxOutputTokens: body.max_output_tokens,
      getsReasoning: body.include?.includes('reasoning.encrypted_content') === true,
    };
  },

  async *write(answer) {
    const { model, reasoning, newId } = answer;
    let index = -1;
    const event = (type: string, fields: object): string =>
      namedEvent(`response.${type}`, { output_index: index, ...fields });
    const delta = (type: string, piece: string): string =>
      event(`${type}.delta`, { item_id: newId(), delta: piece });
    const done = (item: object): string => event('output_item.done', { item: { id: newId(), ...item } });
    const added = (item: object): string => {
      index += 1;
      return event('output_item.added', { item: { id: newId(), ...item } });
    };

    yield namedEvent('response.created', { response: { id: newId(), model, status: 'in_progress' } });
    if (reasoning) {
      yield added({ type: 'reasoning', summary: [], encrypted_content: 'not the final one' });
      yield delta('reasoning_summary_text', reasoning.text);
      const summary = [{ type: 'summary_text', text: reasoning.text }];
      yield done({ type: 'reasoning', summary, encrypted_content: reasoning.seal });
    }

    let text: string | undefined;
    for await (const piece of answer.text) {
      if (text === undefined) yield added({ type: 'message', role: 'assistant', content: [] });
      text = (text ?? '') + piece;
      yield delta('output_text', piece);
    }
    if (text !== undefined) yield done({ type: 'message', content: [{ type: 'output_text', text }] });

    for (const { id, name, json } of answer.toolCalls) {
      yield added({ type: 'function_call', call_id: id, name, arguments: '' });
      for (const piece of halves(json)) yield delta('function_call_arguments', piece);
      yield done({ type: 'function_call', call_id: id, name, arguments: json });
    }

    const { tokens, copilot_usage } = answer.settle();
    const usage = { input_tokens: tokens.input, output_tokens: tokens.output };
    yield namedEvent('response.completed', {
      copilot_usage,
      response: { id: newId(), model, status: 'completed', usage },
    });
  },
};
