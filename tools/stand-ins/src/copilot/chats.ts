/** Answers chat requests from a script, bills them, and keeps a log for tests to assert on. */
import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { countTokens, isSpent, quotaHeaderOf, usageOf } from './billing.ts';
import { deliver, type StreamFault } from './delivery.ts';
import { checkImages, imagesIn, type Image } from './images.ts';
import type { ModelEntry } from './models.ts';
import { chat } from './protocols/chat.ts';
import { messages } from './protocols/messages.ts';
import { ApiError, type Answer, type Conversation, type Protocol } from './protocols/protocol.ts';
import { responses } from './protocols/responses.ts';
import { ReplayScopes } from './replay-scopes.ts';
import { checkLimits, checkToolPairs, modelFor, promptTokensOf } from './rules.ts';
import { asksForTitle, scriptRequestOf, type Script, type ScriptReply } from './script.ts';
import { asksForSearch, Searches } from './searches.ts';
import { readUpload } from './upload.ts';
import type { Account } from './world.ts';

const PROTOCOLS: Readonly<Record<string, Protocol>> = {
  'POST /chat/completions': chat,
  'POST /responses': responses,
  'POST /v1/messages': messages,
};
const MAX_LOGGED = 5000;

export type Fault =
  /** Sent as it is, in place of an answer: an error, or a recorded stream. */
  | { readonly status: number; readonly body: string; readonly headers?: Readonly<Record<string, string>> }
  | StreamFault
  | 'no-receipt';

export interface ChatRequest {
  readonly account: Account;
  readonly path: string;
  readonly model: string;
  readonly headers: IncomingHttpHeaders;
  readonly conversation: Conversation;
  /** The definitions, as they were sent. */
  readonly tools: unknown;
  readonly images: readonly Image[];
  readonly temperature: number | undefined;
  readonly isTitle: boolean;
  readonly promptTokens: number;
  /** What the account was charged. */
  nanoAiu: number;
  premiumRequests: number;
  /** Whether the client is still being answered. */
  open: boolean;
}

export class Chats {
  script: Script = () => 'OK';
  /** Each request takes the next one. Requests for a title take none. */
  readonly faults: Fault[] = [];
  /** For sessions that run side by side, in place of the one queue. */
  faultFor: (request: ChatRequest) => Fault | undefined = () => this.faults.shift();
  readonly log: ChatRequest[] = [];
  /** Sees each request's body, unpacked. */
  onBody: (body: string) => void = () => undefined;
  /** Takes the requests that offer the hosted search tool. */
  readonly searches = new Searches();
  /** A larger body gets 413. The service's own figure is not known. */
  maxRequestBytes = Infinity;
  /** Denser than clients usually estimate, so that one which trusts its estimate is refused. */
  bytesPerToken = 3.4;
  takesGzip = true;
  /** The ids of the models that refuse a `temperature`, which their metadata does not show. */
  readonly takeNoTemperature = new Set<string>();
  readonly scopes = new ReplayScopes();

  async answer(
    account: Account,
    route: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const protocol = PROTOCOLS[route];
    if (protocol === undefined) throw new ApiError(404, '404 page not found');
    const raw = await readUpload(request, this.takesGzip);
    this.onBody(raw);
    const body = JSON.parse(raw) as {
      model: string;
      temperature?: number;
      messages?: unknown;
      input?: unknown;
      tools?: unknown;
    };
    const { headers } = request;
    if (asksForSearch(body)) return this.searches.answer(account, route, { headers, body }, response);
    const conversation = protocol.read(body);
    const [path, isTitle] = [route.replace('POST ', ''), asksForTitle(conversation)];
    const logged: ChatRequest = {
      account,
      path,
      model: body.model,
      headers,
      conversation,
      tools: body.tools,
      images: imagesIn(body.messages ?? body.input),
      temperature: body.temperature,
      isTitle,
      promptTokens: promptTokensOf(conversation, body.tools, this.bytesPerToken),
      nanoAiu: 0,
      premiumRequests: 0,
      open: true,
    };
    if (this.log.push(logged) > MAX_LOGGED) this.log.shift();
    response.once('close', () => (logged.open = false));

    const fault = isTitle ? undefined : this.faultFor(logged);
    if (typeof fault === 'object') {
      const type = fault.status === 200 ? 'text/event-stream' : 'text/plain; charset=utf-8';
      return void response
        .writeHead(fault.status, { 'content-type': type, ...fault.headers })
        .end(fault.body);
    }
    if (Buffer.byteLength(raw) > this.maxRequestBytes) throw new ApiError(413, 'failed to parse request', '');
    const model = this.#admit(logged);

    const scripted = isTitle
      ? 'Scripted session'
      : await this.script(scriptRequestOf(model.id, conversation));
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
    if (reply.status !== undefined) throw new ApiError(reply.status, 'The script failed this request.', '');
    if (headers['x-initiator'] === 'user') logged.premiumRequests = model.billing?.multiplier ?? 0;
    account.premiumRequests += logged.premiumRequests;
    response.writeHead(200, { 'content-type': 'text/event-stream', ...quotaHeaderOf(account) });
    const frames = protocol.write(this.#answerOf(logged, model, reply, fault !== 'no-receipt'));
    await deliver(response, frames, fault === 'no-receipt' ? undefined : fault);
  }

  #admit(request: ChatRequest): ModelEntry {
    const { account, model: id, path, headers, conversation, images, temperature, promptTokens } = request;
    if (isSpent(account)) throw new ApiError(402, 'You have no quota', 'quota_exceeded');
    const model = modelFor(account, id, path);
    if (conversation.hasImage && headers['copilot-vision-request'] !== 'true') {
      throw new ApiError(400, 'missing required Copilot-Vision-Request header for vision requests', '');
    }
    if (temperature !== undefined && this.takeNoTemperature.has(id)) {
      throw new ApiError(400, "Unsupported parameter: 'temperature' is not supported with this model.", '');
    }
    checkImages(model, images);
    checkLimits(model, conversation, promptTokens);
    checkToolPairs(conversation);
    this.scopes.check(conversation, account, id, path);
    return model;
  }

  #answerOf(request: ChatRequest, model: ModelEntry, reply: ScriptReply, withReceipt: boolean): Answer {
    const { account, conversation } = request;
    const { text = [], toolCalls = [] } = reply;
    const { reasoning_effort: efforts, max_thinking_budget: budget } = model.capabilities.supports ?? {};
    const reasons =
      conversation.getsReasoning && conversation.effort !== 'none' && (efforts ?? budget) !== undefined;

    let characters = 0;
    return {
      model: model.id,
      reasoning: reasons ? this.scopes.reasoning(account, model.id) : undefined,
      newId: () => this.scopes.itemId(account, model.id),
      toolCalls: toolCalls.map(({ name, arguments: input }) => ({
        id: `call_${randomUUID().replaceAll('-', '')}`,
        name,
        json: JSON.stringify(input),
      })),
      text: (async function* () {
        for await (const piece of typeof text === 'string' ? [text] : text) {
          characters += piece.length;
          yield piece;
        }
      })(),
      settle() {
        const tokens = {
          input: request.promptTokens,
          output: countTokens(characters) + toolCalls.length,
        };
        const usage = usageOf(tokens, model.billing?.token_prices);
        request.nanoAiu = usage.total_nano_aiu;
        account.spentNanoAiu += usage.total_nano_aiu;
        return { tokens, copilot_usage: withReceipt ? usage : undefined };
      },
    };
  }
}
