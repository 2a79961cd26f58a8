/** `/v1/messages`. Synthetic: it follows Anthropic's format, as no stream of Copilot's has been recorded. */
import { ApiError, halves, holdsImage, namedEvent, textIn } from './protocol.ts';
import type { Content, Item, Protocol } from './protocol.ts';

interface Block {
  readonly type: string;
  readonly text?: string;
  readonly id?: string;
  readonly input?: unknown;
  readonly tool_use_id?: string;
  readonly content?: Content;
  readonly thinking?: string;
  readonly signature?: string;
}

interface Body {
  readonly system?: Content;
  readonly messages: readonly { readonly role: 'user' | 'assistant'; readonly content: string | Block[] }[];
  readonly tools?: readonly { readonly name: string }[];
  readonly thinking?: { readonly type: string; readonly budget_tokens?: number };
  readonly output_config?: { readonly effort?: string };
  readonly max_tokens?: number;
}

const KNOWN_FIELDS =
  /^(?:model|messages|system|tools|tool_choice|stream|max_tokens|temperature|thinking|output_config|metadata)$/;

function itemOf(role: 'user' | 'assistant', block: Block): Item {
  const id = block.id ?? block.tool_use_id;
  if (id !== undefined && !/^[\w-]{1,64}$/.test(id))
    throw invalid('tool_use.id: String should match pattern');
  if (block.type === 'tool_use') return { kind: 'call', id: id ?? '', text: JSON.stringify(block.input) };
  if (block.type === 'tool_result') return { kind: 'result', id: id ?? '', text: textIn(block.content) };
  if (block.type === 'thinking')
    return { kind: 'reasoning', seal: block.signature ?? '', text: block.thinking ?? '' };
  return { kind: role, text: block.text ?? '' };
}

function invalid(message: string): ApiError {
  return new ApiError(400, message, 'invalid_request_error');
}

export const messages: Protocol = {
  read(raw) {
    const body = raw as Body;
    const extra = Object.keys(body).find((field) => !KNOWN_FIELDS.test(field));
    if (extra !== undefined) throw invalid(`${extra}: Extra inputs are not permitted`);
    if ((body.max_tokens ?? 0) <= (body.thinking?.budget_tokens ?? 0)) {
      throw invalid('max_tokens is required, and must be greater than thinking.budget_tokens');
    }
    const blocks = body.messages.flatMap(({ role, content }) =>
      (typeof content === 'string' ? [{ type: 'text', text: content }] : content).map((block) => ({
        role,
        block,
      })),
    );
    return {
      items: [
        { kind: 'system', text: textIn(body.system) },
        ...blocks.map(({ role, block }) => itemOf(role, block)),
      ],
      toolNames: body.tools?.map(({ name }) => name) ?? [],
      hasImage: blocks.some(({ block }) => block.type === 'image' || holdsImage(block.content)),
      effort: body.output_config?.effort,
      thinkingBudget: body.thinking?.budget_tokens,
      maxOutputTokens: body.max_tokens,
      getsReasoning: (body.thinking?.type ?? 'disabled') !== 'disabled',
    };
  },

  async *write(answer) {
    const { reasoning, toolCalls } = answer;
    let index = -1;
    const start = (block: object): string =>
      namedEvent('content_block_start', { index: ++index, content_block: block });
    const delta = (change: object): string => namedEvent('content_block_delta', { index, delta: change });
    const stop = (): string => namedEvent('content_block_stop', { index });

    // The reply spells the model differently from its id.
    const model = answer.model.replaceAll('-', '_');
    yield namedEvent('message_start', {
      message: { id: 'msg', model, role: 'assistant', content: [], usage: {} },
    });
    if (reasoning) {
      yield (
        start({ type: 'thinking', thinking: '' }) +
        delta({ type: 'thinking_delta', thinking: reasoning.text })
      );
      yield delta({ type: 'signature_delta', signature: reasoning.seal }) + stop();
    }

    let pieces = 0;
    for await (const text of answer.text) {
      if (pieces++ === 0) yield start({ type: 'text', text: '' });
      yield delta({ type: 'text_delta', text });
    }
    if (pieces > 0) yield stop();

    for (const { id, name, json } of toolCalls) {
      yield start({ type: 'tool_use', id, name, input: {} });
      for (const piece of halves(json)) yield delta({ type: 'input_json_delta', partial_json: piece });
      yield stop();
    }

    const { tokens, copilot_usage } = answer.settle();
    yield namedEvent('message_delta', {
      delta: { stop_reason: toolCalls.length > 0 ? 'tool_use' : 'end_turn' },
      usage: { input_tokens: tokens.input, output_tokens: tokens.output },
      copilot_usage,
    });
    yield namedEvent('message_stop', {});
  },
};
