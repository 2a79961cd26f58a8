/** Weixin's iLink API and its CDN on one loopback port, after the source of Tencent's own client. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { SendFault } from '../chat-rig/index.ts';
import { sendJson, serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import { WeixinBot } from './bot.ts';
import { Cdn } from './cdn.ts';
import { ENDPOINTS } from './endpoints.ts';
import { Phone } from './phone.ts';
import { BODIES, checked, checkHeaders } from './requests.ts';
import { Refusal, sendAnswer, Violation } from './wire.ts';

export interface Call {
  /** The path after `/ilink/bot/`, or `upload` or `download`. */
  readonly endpoint: string;
  readonly body: unknown;
}

/** It takes the place of the call's own answer. */
interface Canned {
  readonly status?: number;
  readonly headers?: object;
  readonly answer: unknown;
}

export type Fault = SendFault | Canned;

const CANNED: Partial<Record<SendFault, Canned>> = {
  'rate-limit': { status: 429, headers: { 'retry-after': '1' }, answer: {} },
  'server-error': { status: 502, answer: {} },
};

export class WeixinStandIn {
  server!: LoopbackServer;
  readonly phone = new Phone(this);
  readonly calls: Call[] = [];
  readonly violations: string[] = [];
  /** How long a poll with no news is held. The service takes up to 35 s. */
  holdMs = 1000;
  fault: (call: Call) => Fault | undefined | Promise<Fault | undefined> = () => undefined;
  readonly #bots: WeixinBot[] = [];
  readonly #cdn = new Cdn();

  static async start(): Promise<WeixinStandIn> {
    const weixin = new WeixinStandIn();
    weixin.server = await serveOnLoopback((request, response) => weixin.#handle(request, response));
    return weixin;
  }

  get url(): string {
    return this.server.url;
  }

  get cdnUrl(): string {
    return `${this.url}/c2c`;
  }

  addBot(): WeixinBot {
    const bot = new WeixinBot(this.#cdn);
    this.#bots.push(bot);
    return bot;
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const hungUp = new AbortController();
    response.once('close', () => hungUp.abort());
    const url = new URL(request.url ?? '', `http://${request.headers.host ?? ''}`);
    const isCdn = url.pathname.startsWith('/c2c/');
    const bytes = await buffer(request);
    const body: unknown = isCdn || bytes.length === 0 ? bytes : JSON.parse(bytes.toString());
    const call = { endpoint: url.pathname.replace(/^\/(ilink\/bot|c2c)\//, ''), body };
    this.calls.push(call);

    const fault = await this.fault(call);
    if (fault === 'hang') return;
    const canned = typeof fault === 'string' ? CANNED[fault] : fault;
    if (canned) {
      sendJson(response, canned.status ?? 200, canned.answer, canned.headers);
      return;
    }
    try {
      if (isCdn) {
        this.#serveFile(request, url, bytes, response);
        return;
      }
      const answer = await this.#answer(request, url, call, hungUp.signal);
      if (fault === 'then-cut') response.destroy();
      else if (fault === undefined) sendAnswer(response, answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof Violation) this.violations.push(`${call.endpoint}: ${error.message}`);
      if (isCdn) response.writeHead(400).end();
      else sendAnswer(response, { ret: error.ret, errmsg: error.message });
    }
  }

  async #answer(request: IncomingMessage, url: URL, call: Call, hungUp: AbortSignal): Promise<object> {
    const { method = '', headers } = request;
    const route = `${method} ${url.pathname}`;
    checkHeaders(method, headers);
    if (route === 'GET /ilink/bot/get_qrcode_status') return this.phone.status(url, this.holdMs, hungUp);
    if (route + url.search === 'POST /ilink/bot/get_bot_qrcode?bot_type=3') {
      checked(BODIES.qrCode, call.body);
      return this.phone.issueCode();
    }
    const endpoint = route.startsWith('POST /ilink/bot/') ? ENDPOINTS[call.endpoint] : undefined;
    if (endpoint === undefined) throw new Violation('No such call');
    const bot = this.#bots.find(({ token }) => headers.authorization === `Bearer ${token}`);
    if (bot === undefined) return { errcode: -14, errmsg: 'session timeout' };
    return endpoint(call.body, { bot, cdn: this.#cdn, holdMs: this.holdMs, hungUp });
  }

  #serveFile(
    { method = '', headers }: IncomingMessage,
    url: URL,
    bytes: Buffer,
    response: ServerResponse,
  ): void {
    if (headers.authorization !== undefined) throw new Violation('The token was sent to the CDN');
    const route = `${method} ${url.pathname} ${headers['content-type'] ?? ''}`.trim();
    if (route === 'POST /c2c/upload application/octet-stream') {
      response.writeHead(200, { 'x-encrypted-param': this.#cdn.upload(url.searchParams, bytes) }).end();
    } else if (route === 'GET /c2c/download') {
      const ciphertext = this.#cdn.download(url.searchParams.get('encrypted_query_param') ?? '');
      response.writeHead(ciphertext ? 200 : 404).end(ciphertext);
    } else {
      throw new Violation('No such call');
    }
  }
}
