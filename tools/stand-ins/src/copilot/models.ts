/** The stand-in's own models, in the shape of Copilot's `/models`. Their ids and prices are invented. */

interface PriceTier {
  readonly input_price: number;
  readonly output_price: number;
  readonly context_max?: number;
}

export interface ModelEntry {
  readonly id: string;
  readonly name?: string;
  readonly model_picker_enabled?: boolean;
  readonly model_picker_category?: string;
  readonly policy?: { readonly state: string; readonly terms?: string };
  readonly supported_endpoints?: readonly string[];
  readonly billing?: {
    readonly multiplier?: number;
    /** In credits for `batch_size` tokens. */
    readonly token_prices?: {
      readonly batch_size: number;
      readonly default: PriceTier;
      readonly long_context?: PriceTier;
    };
  };
  readonly capabilities: {
    readonly type: string;
    readonly limits?: Readonly<Partial<Record<`max_${string}_tokens`, number>>> & {
      readonly vision?: {
        readonly max_prompt_images?: number;
        readonly max_prompt_image_size?: number;
        readonly supported_media_types?: readonly string[];
      };
    };
    readonly supports?: {
      readonly [feature: string]: unknown;
      readonly reasoning_effort?: readonly string[];
      readonly min_thinking_budget?: number;
      readonly max_thinking_budget?: number;
    };
  };
}

export function chatModel(
  id: string,
  name: string,
  endpoints: readonly string[],
  supports: ModelEntry['capabilities']['supports'] = {},
): ModelEntry {
  return {
    id,
    name,
    model_picker_enabled: true,
    policy: { state: 'enabled' },
    supported_endpoints: endpoints,
    billing: { multiplier: 3 },
    capabilities: {
      type: 'chat',
      limits: { max_context_window_tokens: 400_000, max_prompt_tokens: 128_000, max_output_tokens: 32_000 },
      supports: { streaming: true, tool_calls: true, vision: true, ...supports },
    },
  };
}

const efforts = ['low', 'medium', 'high'];
const budgets = { min_thinking_budget: 1024, max_thinking_budget: 12_000 };

const ofCategory = (category: string, model: ModelEntry): ModelEntry => ({
  ...model,
  model_picker_category: category,
});

export const MODELS: readonly ModelEntry[] = [
  ofCategory(
    'lightweight',
    chatModel('cedar-chat', 'Cedar (Chat)', ['/chat/completions'], { reasoning_effort: efforts }),
  ),
  ofCategory(
    'versatile',
    chatModel('rowan-responses', 'Rowan (Responses)', ['/responses', 'ws:/responses'], {
      reasoning_effort: ['none', ...efforts, 'xhigh'],
    }),
  ),
  ofCategory(
    'powerful',
    chatModel('maple-messages', 'Maple (Messages)', ['/chat/completions', '/v1/messages'], {
      ...budgets,
      adaptive_thinking: true,
      reasoning_effort: [...efforts, 'max'],
    }),
  ),
  ofCategory('versatile', chatModel('birch-budget', 'Birch (Messages)', ['/v1/messages'], budgets)),
  { ...chatModel('oak-locked', 'Oak', ['/responses']), policy: { state: 'disabled' } },
  { id: 'moss-embedding', model_picker_enabled: false, capabilities: { type: 'embeddings' } },
];
