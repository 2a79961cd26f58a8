/** A loopback model in the place of DeepSeek's: it answers from a script and keeps what it was sent. */
import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { sendJson, serveOnLoopback, type LoopbackServer } from '@dsh-tack/stand-ins/server';
import { describeRequest, type ModelRequest, type WireRequest } from './request.ts';

export interface ModelReply {
  /** Each item of an iterable is sent as its own chunk, when it is yielded. */
  readonly text?: string | Iterable<string> | AsyncIterable<string>;
  /** Sent before the text. */
  readonly reasoning?: string;
  readonly toolCalls?: readonly { readonly name: string; readonly arguments: unknown }[];
  /** Fails the request instead. The host does not retry a 400. */
  readonly status?: number;
}

export type Script = (request: ModelRequest) => ModelReply | string | Promise<ModelReply | string>;

export class ScriptedModel {
  /** Requests for session titles are answered apart, and left out. */
  readonly requests: ModelRequest[] = [];
  script: Script = () => 'OK';
  #server!: LoopbackServer;
  #callCount = 0;

  static async start(script?: Script): Promise<ScriptedModel> {
    const model = new ScriptedModel();
    model.script = script ?? model.script;
    model.#server = await serveOnLoopback(async (request, response) => {
      await model.#answer(describeRequest((await json(request)) as WireRequest), response);
    });
    return model;
  }

  /** What makes a host use this model. */
  get env(): Record<string, string> {
    return { DEEPSEEK_BASE_URL: this.#server.url, DEEPSEEK_API_KEY: 'scripted' };
  }

  close(): Promise<void> {
    return this.#server.close();
  }

  async #answer(request: ModelRequest, response: ServerResponse): Promise<void> {
    if (request.body.tools === undefined && /title/i.test(JSON.stringify(request.body.messages[0]))) {
      return this.#stream({ text: 'Scripted session' }, request, response);
    }
    this.requests.push(request);
    const scripted = await this.script(request);
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
    if (reply.status === undefined) return this.#stream(reply, request, response);
    sendJson(response, reply.status, { error: { message: 'The script failed this request.' } });
  }

  async #stream(
    { text = [], reasoning, toolCalls = [] }: ModelReply,
    request: ModelRequest,
    response: ServerResponse,
  ): Promise<void> {
    const send = (delta: object, end: object = {}, usage?: object): void => {
      const chunk = {
        id: 'scripted',
        model: request.body.model,
        choices: [{ index: 0, delta, ...end }],
        usage,
      };
      response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    };
    response.writeHead(200, { 'content-type': 'text/event-stream' });

    if (reasoning !== undefined) send({ role: 'assistant', reasoning_content: reasoning });
    let characters = 0;
    for await (const content of typeof text === 'string' ? [text] : text) {
      if (response.destroyed) return;
      characters += content.length;
      send({ role: 'assistant', content });
    }
    toolCalls.forEach((call, index) => {
      const invocation = { name: call.name, arguments: JSON.stringify(call.arguments) };
      send({
        tool_calls: [{ index, id: `call_${++this.#callCount}`, type: 'function', function: invocation }],
      });
    });

    // About four characters a token.
    const usage = {
      prompt_tokens: Math.ceil(JSON.stringify(request.body).length / 4),
      completion_tokens: Math.ceil(characters / 4) + toolCalls.length,
    };
    send({}, { finish_reason: toolCalls.length > 0 ? 'tool_calls' : 'stop' }, usage);
    response.end('data: [DONE]\n\n');
  }
}
