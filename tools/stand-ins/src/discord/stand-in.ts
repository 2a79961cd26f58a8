/** Discord's HTTP API, gateway and CDN on one loopback port, with the faults of a real network on request. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { sendJson, serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import { Bot } from './bot.ts';
import { callOf } from './calls.ts';
import { Description } from './description.ts';
import { Gateway } from './gateway.ts';
import { invalidBody, Refusal, Violation } from './refusal.ts';
import { ROUTES, type Call } from './routes.ts';

/** `hang` does nothing and never answers. The `then-` faults carry out the call, and lose its answer. */
export type Fault = Refusal | 'hang' | 'then-hang' | 'then-cut';

export class DiscordStandIn {
  readonly #bots: Bot[] = [];
  readonly calls: Call[] = [];
  /** Calls and replies that Discord's documentation or schema does not allow. */
  readonly violations: string[] = [];
  readonly gateway = new Gateway(this.#bots, this.violations);
  /** Asked before each call, which waits for the answer. */
  fault: (call: Call) => Fault | undefined | Promise<Fault | undefined> = () => undefined;
  /** While it is set, every request for a file gets this status. */
  cdnStatus: number | undefined;
  #server!: LoopbackServer;
  #description: Description | undefined;

  /** `schemaFile` is the `openapi.json` of discord-api-spec. */
  static async start(schemaFile?: string): Promise<DiscordStandIn> {
    const discord = new DiscordStandIn();
    if (schemaFile !== undefined) discord.#description = await Description.read(schemaFile);
    discord.#server = await serveOnLoopback(
      (request, response) => discord.#answer(request, response),
      (request, socket, head) => discord.gateway.accept(request, socket, head, discord.#server.url),
    );
    return discord;
  }

  get apiBaseUrl(): string {
    return `${this.#server.url}/api`;
  }

  addBot(): Bot {
    const bot = new Bot();
    this.#bots.push(bot);
    for (const [event, handler] of [
      ['channel', 'onChannel'],
      ['joined', 'onJoined'],
    ] as const) {
      bot.on(event, (channel) => this.gateway.sessionsOf(bot).forEach((each) => each[handler](channel)));
    }
    bot.on('message', (message) => this.gateway.sessionsOf(bot).forEach((each) => each.onMessage(message)));
    bot.on('tap', (...tap) => this.gateway.sessionsOf(bot).forEach((each) => each.onTap(...tap)));
    return bot;
  }

  /** Drops every connection and session. The port then refuses new ones. */
  close(): Promise<void> {
    this.gateway.drop({ mayResume: false });
    return this.#server.close();
  }

  reopen(): Promise<void> {
    return this.#server.reopen();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', this.#server.url);
    try {
      if (url.pathname.startsWith('/attachments/')) this.#serveFile(url, request, response);
      else await this.#carryOut(await callOf(request, url), request, response);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof Violation) this.violations.push(error.message);
      const { status, code, message, retryAfterSeconds: seconds } = error;
      if (seconds === undefined) {
        sendJson(response, status, { code, message });
        return;
      }
      const headers = { 'retry-after': Math.ceil(seconds), 'x-ratelimit-reset-after': seconds };
      const bucket = { ...headers, 'x-ratelimit-limit': 5, 'x-ratelimit-remaining': 0 };
      sendJson(response, status, { message, retry_after: seconds, global: false }, bucket);
    }
  }

  async #carryOut(call: Call, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { route, ids, query, body } = call;
    const bot = this.#bots.find(
      ({ token, interactions }) =>
        request.headers.authorization === `Bot ${token}` || interactions.has(ids[1] ?? ''),
    );
    if (bot === undefined) throw new Refusal(401, 0, '401: Unauthorized');
    this.calls.push(call);
    const faults = this.#description?.faultsOfRequest(route, query, body) ?? [];
    if (faults.length > 0) throw invalidBody(faults.join('; '));

    const fault = await this.fault(call);
    if (fault instanceof Refusal) throw fault;
    if (fault === 'hang' || response.destroyed) return;
    const viewer = { bot, origin: this.#server.url, seesContent: bot.mayReadContent };
    const reply = ROUTES[route]?.({ ...call, ...viewer, gateway: this.gateway });
    this.violations.push(...(this.#description?.faultsOfReply(route, reply ? 200 : 204, reply) ?? []));
    if (fault === 'then-cut') response.destroy();
    else if (fault === undefined && reply) sendJson(response, 200, reply);
    else if (fault === undefined) response.writeHead(204).end();
  }

  #serveFile(url: URL, request: IncomingMessage, response: ServerResponse): void {
    if (request.headers.authorization !== undefined) throw new Violation(400, 0, 'The CDN was sent a token');
    if (this.cdnStatus !== undefined) throw new Refusal(this.cdnStatus, 0, 'The CDN is failing');
    const [, , channelId = '', fileId] = url.pathname.split('/');
    const bot = this.#bots.find(({ channels }) => channels.has(channelId));
    const files = bot?.channels.get(channelId)?.messages.flatMap((message) => message.files);
    const file = files?.find(({ id }) => id === fileId);
    if (file && url.searchParams.get('hm') === String(bot?.signature)) {
      response.writeHead(200, { 'content-type': file.mediaType }).end(file.data);
    } else response.writeHead(404).end('This content is no longer available.');
  }
}
