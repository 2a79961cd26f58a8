/** What Copilot refuses in a chat request, on any protocol. Each rule throws the service's own error. */
import type { ModelEntry } from './models.ts';
import { ApiError, type Conversation } from './protocols/protocol.ts';
import type { Account } from './world.ts';

const invalid = (message: string, code = 'invalid_request_body'): ApiError =>
  new ApiError(400, message, code);

export function modelFor(account: Account, id: string, path: string): ModelEntry {
  const model = account.models.find((entry) => entry.id === id && entry.capabilities.type === 'chat');
  if (model === undefined || (model.policy?.state ?? 'enabled') !== 'enabled') {
    throw invalid('The requested model is not supported.', 'model_not_supported');
  }
  if (!(model.supported_endpoints ?? ['/chat/completions']).includes(path)) {
    throw invalid(`model "${id}" is not accessible via the ${path} endpoint`, 'unsupported_api_for_model');
  }
  return model;
}

/** The text and the tools' definitions count. Ids and seals do not. */
export function promptTokensOf({ items }: Conversation, tools: unknown, bytesPerToken: number): number {
  const texts = [tools ? JSON.stringify(tools) : '', ...items.map(({ text }) => text)];
  return Math.ceil(texts.reduce((bytes, text) => bytes + Buffer.byteLength(text), 0) / bytesPerToken);
}

export function checkLimits(
  { id, capabilities }: ModelEntry,
  conversation: Conversation,
  tokens: number,
): void {
  const { effort, thinkingBudget, maxOutputTokens = 0 } = conversation;
  const {
    reasoning_effort: efforts,
    min_thinking_budget: min = 0,
    max_thinking_budget: max = 0,
  } = capabilities.supports ?? {};
  const { max_prompt_tokens: promptLimit = Infinity, max_output_tokens: outputLimit = Infinity } =
    capabilities.limits ?? {};
  if (effort !== undefined && !efforts?.includes(effort)) {
    throw invalid(`reasoning_effort "${effort}" is not supported by model ${id}`, 'invalid_reasoning_effort');
  }
  if (thinkingBudget !== undefined && (thinkingBudget < min || thinkingBudget > max)) {
    throw invalid(`thinking.budget_tokens must be between ${min} and ${max}`);
  }
  if (maxOutputTokens > outputLimit) throw invalid(`the output limit of ${id} is ${outputLimit}`);
  if (tokens > promptLimit) {
    throw invalid(
      `prompt token count of ${tokens} exceeds the limit of ${promptLimit}`,
      'model_max_prompt_tokens_exceeded',
    );
  }
}

export function checkToolPairs({ items }: Conversation): void {
  const open = new Set<string>();
  for (const item of items) {
    if (item.kind === 'call') open.add(item.id);
    if (item.kind === 'result' && !open.delete(item.id)) throw invalid(`No tool call found for ${item.id}`);
  }
  if (open.size > 0) throw invalid(`No tool result found for ${[...open].join(', ')}`);
}
