/** Turns the entries of Copilot's `/models` into models. No rule here looks at a model's name. */
import * as z from 'zod';
import { optional } from '../access/replies.ts';
import { billing, priceFieldsOf } from './billing.ts';
import { CATEGORIES, type CopilotModel, type Effort, type HiddenReason, type Protocol } from './model.ts';

/** In order of preference. */
const PROTOCOLS = [
  ['/v1/messages', 'messages'],
  ['/responses', 'responses'],
  ['/chat/completions', 'chat'],
] as const;
const THINKING_BUDGETS = { low: 2048, medium: 8192, high: 16_384 };
const MIN_THINKING_BUDGET = 1024;

const text = optional(z.string().min(1));
const flag = optional(z.boolean());
const tokens = optional(z.int().positive());
const labels = optional(z.array(z.string().min(1)));

const supports = z.object({
  tool_calls: flag,
  streaming: flag,
  vision: flag,
  adaptive_thinking: flag,
  min_thinking_budget: tokens,
  max_thinking_budget: tokens,
  reasoning_effort: labels,
});
const limits = z.object({
  max_context_window_tokens: tokens,
  max_prompt_tokens: tokens,
  max_output_tokens: tokens,
  vision: optional(
    z.object({ supported_media_types: labels, max_prompt_image_size: tokens, max_prompt_images: tokens }),
  ),
});
const entry = z.object({
  id: z.string().min(1),
  name: text,
  model_picker_enabled: flag,
  model_picker_category: optional(z.enum(CATEGORIES)),
  policy: optional(z.object({ state: text, terms: text })),
  supported_endpoints: labels,
  capabilities: optional(z.object({ type: text, limits: optional(limits), supports: optional(supports) })),
  billing: optional(billing),
});

type Entry = z.output<typeof entry>;

/** The chat models, each id once. An entry that cannot be read is skipped and spoils no other. */
export function modelsIn(data: readonly unknown[]): CopilotModel[] {
  const entries = data
    .flatMap((raw) => entry.safeParse(raw).data ?? [])
    .filter(({ capabilities }) => (capabilities?.type ?? 'chat') === 'chat');
  // Free and Student plans offer nothing to pickers, though their policy enables some models.
  const offersNone = entries.every((candidate) => candidate.model_picker_enabled === false);

  const models = new Map<string, CopilotModel>();
  for (const model of entries.map((candidate) => modelOf(candidate, offersNone))) {
    const earlier = models.get(model.id);
    if (earlier === undefined || (earlier.hidden && !model.hidden)) models.set(model.id, model);
  }
  return [...models.values()];
}

function modelOf(found: Entry, offersNone: boolean): CopilotModel {
  const { id, name, policy, capabilities, supported_endpoints: endpoints } = found;
  const protocol = endpoints?.length ? PROTOCOLS.find(([path]) => endpoints.includes(path))?.[1] : 'chat';
  const reason = hiddenReasonOf(found, protocol);
  const unverified = offersNone && reason === 'not-offered' && policy?.state === 'enabled';
  return {
    id,
    name: name ?? id,
    protocol: protocol ?? 'chat',
    hidden: unverified ? undefined : reason,
    terms: policy?.terms,
    unverified,
    category: found.model_picker_category,
    vision: capabilities?.supports?.vision === true,
    imageTypes: capabilities?.limits?.vision?.supported_media_types,
    imageBytes: capabilities?.limits?.vision?.max_prompt_image_size,
    imageCount: capabilities?.limits?.vision?.max_prompt_images,
    efforts: effortsOf(capabilities?.supports ?? {}, protocol),
    promptTokens: capabilities?.limits?.max_prompt_tokens ?? capabilities?.limits?.max_context_window_tokens,
    windowTokens: capabilities?.limits?.max_context_window_tokens,
    outputTokens: capabilities?.limits?.max_output_tokens,
    ...priceFieldsOf(found.billing),
  };
}

function hiddenReasonOf(found: Entry, protocol: Protocol | undefined): HiddenReason | undefined {
  const state = found.policy?.state ?? 'enabled';
  const can = found.capabilities?.supports;
  if (state !== 'enabled') return state === 'unconfigured' ? 'terms' : 'disabled';
  if (protocol === undefined || can?.streaming === false) return 'protocol';
  if (can?.tool_calls === false) return 'tools';
  return found.model_picker_enabled === false ? 'not-offered' : undefined;
}

function effortsOf(can: z.output<typeof supports>, protocol: Protocol | undefined): Effort[] {
  if (protocol !== 'messages' || can.adaptive_thinking) {
    return [...new Set(can.reasoning_effort)].map((id) => ({ id }));
  }
  const { min_thinking_budget: min = MIN_THINKING_BUDGET, max_thinking_budget: max } = can;
  if (max === undefined) return [];
  return Object.entries(THINKING_BUDGETS).map(([id, budget]) => ({
    id,
    budget: Math.min(max, Math.max(min, budget)),
  }));
}
