/** Telegram's Bot API on loopback, with the faults of a real network on request. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { sendJson, serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import { ApiSchema } from './api-schema.ts';
import { Bot, type BotOptions } from './bot.ts';
import { fileAt } from './files.ts';
import { METHODS } from './methods.ts';
import { readParameters, type Parameters } from './parameters.ts';
import { badRequest, Refusal } from './refusal.ts';

export interface Call {
  readonly method: string;
  readonly parameters: Parameters;
}

/** `hang` does nothing and never answers. The `then-` faults carry out the call, and lose its answer. */
export type Fault = Refusal | 'hang' | 'then-hang' | 'then-cut';

export class TelegramStandIn {
  readonly calls: Call[] = [];
  /** Calls and results that the API's schema does not allow. */
  readonly violations: string[] = [];
  /** Asked before each call, which waits for the answer. */
  fault: (call: Call) => Fault | undefined | Promise<Fault | undefined> = () => undefined;
  server!: LoopbackServer;
  readonly #bots: Bot[] = [];
  #schema: ApiSchema | undefined;

  /** `schemaFile` is the `api.json` of telegram-bot-api-spec. */
  static async start(schemaFile?: string): Promise<TelegramStandIn> {
    const telegram = new TelegramStandIn();
    if (schemaFile !== undefined) telegram.#schema = await ApiSchema.read(schemaFile);
    telegram.server = await serveOnLoopback((request, response) => telegram.#answer(request, response));
    return telegram;
  }

  addBot(options: BotOptions = {}): Bot {
    const bot = new Bot(options);
    this.#bots.push(bot);
    return bot;
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await this.#carryOut(request, response);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { status, message: description, parameters } = error;
      sendJson(response, status, { ok: false, error_code: status, description, parameters });
    }
  }

  async #carryOut(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    const [, download, token, name = ''] = /^(\/file)?\/bot(\d+:[^/]+)\/(.+)$/.exec(request.url ?? '') ?? [];
    const bot = this.#bots.find((candidate) => candidate.token === token);
    const method = METHODS.get(name);
    if (token !== undefined && bot === undefined) throw new Refusal(401, 'Unauthorized');
    if (bot !== undefined && download !== undefined) {
      response.end(fileAt(bot, name));
      return;
    }
    if (bot === undefined || method === undefined) throw new Refusal(404, 'Not Found');

    const call = { method: name, parameters: await readParameters(request) };
    this.calls.push(call);
    const faults = this.#schema?.faultsOfCall(name, call.parameters) ?? [];
    this.violations.push(...faults);
    if (faults.length > 0) throw badRequest(faults.join('; '));

    const fault = await this.fault(call);
    if (fault instanceof Refusal) throw fault;
    if (fault === 'hang' || gone.signal.aborted) return;
    const result = await method(bot, call.parameters, gone.signal);
    this.violations.push(...(this.#schema?.faultsOfResult(name, result) ?? []));
    if (fault === 'then-cut') response.destroy();
    else if (fault === undefined) sendJson(response, 200, { ok: true, result });
  }
}
