/** DeepSeek's search: Anthropic's Messages format with its `web_search` server tool. */
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { handOut } from '../secrets/index.ts';
import { sendJson, serveOnLoopback, type LoopbackServer } from '../server/index.ts';

interface Body {
  readonly messages: readonly { readonly content: readonly { readonly text: string }[] }[];
  readonly tools?: readonly { readonly type: string }[];
}

type Answer = [status: number, body: object];

export interface DeepSeekSearchStandIn extends LoopbackServer {
  /** The user's text of each request that had the right key. */
  readonly prompts: string[];
  /** Each request takes the next status, and fails with it. */
  readonly faults: number[];
}

export const FOUND_PAGE = { url: 'https://example.net/found', title: 'A found page' };

export async function startDeepSeekSearch(apiKey: string): Promise<DeepSeekSearchStandIn> {
  handOut(apiKey);
  const prompts: string[] = [];
  const faults: number[] = [];
  const failure = (status: number, message: string): Answer => [
    status,
    { type: 'error', error: { message } },
  ];
  const answer = async (request: IncomingMessage): Promise<Answer> => {
    if (request.method !== 'POST' || request.url !== '/messages') return failure(404, 'Not Found');
    if (request.headers['x-api-key'] !== apiKey) return failure(401, 'Authentication Fails');

    const { messages, tools = [] } = (await json(request)) as Body;
    prompts.push(messages.flatMap(({ content }) => content.map(({ text }) => text)).join('\n'));
    const fault = faults.shift();
    if (fault !== undefined) return failure(fault, 'The server is overloaded');
    const results = {
      type: 'web_search_tool_result',
      content: [{ type: 'web_search_result', ...FOUND_PAGE }],
    };
    const searched = tools.some(({ type }) => type === 'web_search_20250305');
    return [200, { content: [...(searched ? [results] : []), { type: 'text', text: 'Done.' }] }];
  };
  const server = await serveOnLoopback(async (request, response) =>
    sendJson(response, ...(await answer(request))),
  );
  return { ...server, prompts, faults };
}
