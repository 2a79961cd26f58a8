/** Hosted search. No recording shows it, so the shapes are OpenAI's and each doubtful one is a switch. */
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { countTokens, isSpent, quotaHeaderOf, usageOf } from './billing.ts';
import { deliver, type StreamFault } from './delivery.ts';
import { ApiError, namedEvent, textIn, type Content } from './protocols/protocol.ts';
import { modelFor } from './rules.ts';
import type { Account } from './world.ts';

interface Body {
  readonly model: string;
  readonly input: readonly { readonly content: Content }[];
  readonly include?: readonly string[];
  readonly reasoning?: { readonly effort?: string };
  readonly store?: boolean;
}

export interface SearchRequest {
  readonly account: Account;
  readonly model: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Body;
  readonly query: string;
  nanoAiu: number;
  /** Whether the client is still being answered. */
  open: boolean;
}

export const CITED_PAGE = { url: 'https://example.com/cited', title: 'A cited page' };
export const READ_PAGE = 'https://example.org/read';
const MAX_LOGGED = 5000;

export function asksForSearch(body: unknown): boolean {
  const { tools = [] } = body as { tools?: readonly { readonly type?: string }[] };
  return tools.some(({ type }) => type?.startsWith('web_search'));
}

export class Searches {
  /** By model id. A model that is not named searches. */
  readonly abilities = new Map<string, 'refuses' | 'answers-from-memory'>();
  /** Whether items come in events of their own, in the final response, or in both. */
  itemsIn: 'events' | 'response' | 'both' = 'both';
  /** Whether a search lists the pages that it read, when asked to. */
  listsPagesRead = true;
  /** Each request takes the next one. A number is an error's status. */
  readonly faults: (number | StreamFault)[] = [];
  /** Awaited before each answer. */
  onRequest: (request: SearchRequest) => void | Promise<void> = () => undefined;
  readonly log: SearchRequest[] = [];

  async answer(
    account: Account,
    route: string,
    { headers, body: raw }: { readonly headers: IncomingHttpHeaders; readonly body: unknown },
    response: ServerResponse,
  ): Promise<void> {
    if (route !== 'POST /responses') throw unsupported('The use of the web search tool');
    const body = raw as Body;
    const query = textIn(body.input.at(-1)?.content);
    const logged = { account, model: body.model, headers, body, query, nanoAiu: 0, open: true };
    if (this.log.push(logged) > MAX_LOGGED) this.log.shift();
    response.once('close', () => (logged.open = false));
    await this.onRequest(logged);

    const fault = this.faults.shift();
    if (typeof fault === 'number') throw new ApiError(fault, 'The search failed.', '');
    this.#admit(logged);
    response.writeHead(200, { 'content-type': 'text/event-stream', ...quotaHeaderOf(account) });
    await deliver(response, this.#frames(logged), fault);
  }

  #admit({ account, body: { model, reasoning, store } }: SearchRequest): void {
    if (isSpent(account)) throw new ApiError(402, 'You have no quota', 'quota_exceeded');
    const efforts = modelFor(account, model, '/responses').capabilities.supports?.reasoning_effort;
    const effort = reasoning?.effort;
    if (store !== false) throw unsupported('store');
    if (effort === 'minimal' || (effort && !efforts?.includes(effort))) throw unsupported(`Effort ${effort}`);
    if (this.abilities.get(model) === 'refuses') throw unsupported('The use of the web search tool');
  }

  *#frames(request: SearchRequest): Generator<string> {
    const output = this.#itemsFor(request);
    yield namedEvent('response.created', { response: { status: 'in_progress', output: [] } });
    for (const [index, item] of this.itemsIn === 'response' ? [] : output.entries()) {
      yield namedEvent('response.output_item.done', { output_index: index, item });
    }
    const tokens = { input: 4000 + countTokens(request.query.length), output: 50 };
    const receipt = usageOf(tokens);
    request.nanoAiu = receipt.total_nano_aiu;
    request.account.spentNanoAiu += receipt.total_nano_aiu;
    yield namedEvent('response.completed', {
      copilot_usage: receipt,
      response: {
        status: 'completed',
        output: this.itemsIn === 'events' ? [] : output,
        usage: { input_tokens: tokens.input, output_tokens: tokens.output },
      },
    });
  }

  #itemsFor({ model, query, body }: SearchRequest): object[] {
    const message = (text: string, annotations: object[]): object => ({
      type: 'message',
      role: 'assistant',
      content: [{ type: 'output_text', text, annotations }],
    });
    if (this.abilities.get(model) === 'answers-from-memory') return [message('As I recall, yes.', [])];

    const listsPages = this.listsPagesRead && body.include?.includes('web_search_call.action.sources');
    const sources = [READ_PAGE, CITED_PAGE.url].map((url) => ({ type: 'url', url }));
    return [
      {
        type: 'web_search_call',
        status: 'completed',
        action: { type: 'search', query, ...(listsPages && { sources }) },
      },
      message(`Found: ${query}`, [{ type: 'url_citation', start_index: 0, end_index: 5, ...CITED_PAGE }]),
    ];
  }
}

function unsupported(what: string): ApiError {
  return new ApiError(400, `${what} is not supported.`, 'unsupported_value');
}
