/** The gateway: hello, heartbeats, identify with its limits, and resume. */
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Bot } from './bot.ts';
import { INTENTS, Session } from './sessions.ts';
import { guildShape, userShape } from './shapes.ts';

interface Frame {
  readonly op: number;
  readonly d: { token?: string; intents?: number; session_id?: string; seq?: number } | null;
}

const OP = { heartbeat: 1, identify: 2, resume: 6, reconnect: 7, invalidSession: 9, hello: 10, ack: 11 };
const IDENTIFIES_A_DAY = 1000;
const CONCURRENCY_WINDOW_MS = 5000;
const DAY_MS = 86_400_000;

export class Gateway {
  heartbeatMs = 41_250;
  /** Identifies allowed in five seconds. Discord gives a small bot one, which would slow every restart. */
  maxConcurrency = 50;
  /** Closes each identify with this code. */
  closeCode: number | undefined;
  /** Called between READY and the server's GUILD_CREATE. */
  onReady: () => void = () => undefined;
  resumes = 0;
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #sessions = new Map<string, Session>();
  readonly #silent = new WeakSet<WebSocket>();
  readonly #bots: readonly Bot[];
  readonly #violations: string[];

  constructor(bots: readonly Bot[], violations: string[]) {
    this.#bots = bots;
    this.#violations = violations;
  }

  get connections(): number {
    return this.#server.clients.size;
  }

  sessionsOf(bot: Bot): Session[] {
    return [...this.#sessions.values()].filter((session) => session.bot === bot);
  }

  limitOf({ identifies }: Bot): object {
    const reset_after = (identifies[0] ?? Date.now()) + DAY_MS - Date.now();
    const remaining = IDENTIFIES_A_DAY - identifies.length;
    return { total: IDENTIFIES_A_DAY, remaining, reset_after, max_concurrency: this.maxConcurrency };
  }

  /** Cuts every connection, or closes it with a code. */
  drop({ code, mayResume = true }: { code?: number; mayResume?: boolean } = {}): void {
    for (const session of this.#sessions.values()) session.socket = undefined;
    if (!mayResume) this.#sessions.clear();
    for (const socket of this.#server.clients) {
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  askToReconnect(): void {
    for (const socket of this.#server.clients) send(socket, OP.reconnect);
  }

  /** Sends what no real gateway would, outside any session. */
  sendRaw(frame: string): void {
    for (const socket of this.#server.clients) socket.send(frame);
  }

  /** The present connections stay open, and nothing more is read from them or written to them. */
  fallSilent(): void {
    for (const session of this.#sessions.values()) session.socket = undefined;
    for (const socket of this.#server.clients) this.#silent.add(socket);
  }

  endOutage(bot: Bot): void {
    bot.isGuildAvailable = true;
    for (const session of this.sessionsOf(bot)) session.dispatch('GUILD_CREATE', guildShape(bot));
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, origin: string): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      if (new URL(request.url ?? '', origin).searchParams.get('v') !== '10') {
        socket.close(4012);
        return;
      }
      socket.on('message', (data: Buffer) => this.#take(socket, JSON.parse(String(data)) as Frame, origin));
      socket.on('close', (code) => {
        const session = this.#sessionOn(socket);
        if (session) session.socket = undefined;
        if (session && (code === 1000 || code === 1001)) this.#sessions.delete(session.id);
      });
      send(socket, OP.hello, { heartbeat_interval: this.heartbeatMs });
    });
  }

  #take(socket: WebSocket, { op, d }: Frame, origin: string): void {
    if (this.#silent.has(socket)) return;
    const bot = this.#bots.find(({ token }) => token === d?.token);
    if (op === OP.heartbeat) send(socket, OP.ack);
    else if (op !== OP.identify && op !== OP.resume) this.#refuse(socket, 4001, `unknown opcode ${op}`);
    else if (this.#sessionOn(socket)) this.#refuse(socket, 4005, 'a second login on one connection');
    else if (bot === undefined) socket.close(4004);
    else if (op === OP.identify) this.#identify(socket, bot, d?.intents ?? 0, origin);
    else this.#resume(socket, bot, d?.session_id ?? '', d?.seq ?? 0);
  }

  #identify(socket: WebSocket, bot: Bot, intents: number, origin: string): void {
    if (bot.identifies.push(Date.now()) >= IDENTIFIES_A_DAY) {
      bot.resetToken();
      this.#refuse(socket, 4004, "the day's identifies are used up, so the token was reset");
      return;
    }
    const recent = bot.identifies.filter((at) => at > Date.now() - CONCURRENCY_WINDOW_MS);
    if (recent.length > this.maxConcurrency) send(socket, OP.invalidSession, false);
    else if ((intents & INTENTS.content) !== 0 && !bot.mayReadContent) socket.close(4014);
    else if (this.closeCode !== undefined) socket.close(this.closeCode);
    else this.#begin(socket, bot, intents, origin);
  }

  #begin(socket: WebSocket, bot: Bot, intents: number, origin: string): void {
    // A session whose client has logged in afresh would time out.
    for (const left of this.sessionsOf(bot)) if (!left.socket) this.#sessions.delete(left.id);
    const session = new Session(bot, intents, origin);
    this.#sessions.set(session.id, session);
    session.socket = socket;
    session.dispatch('READY', {
      v: 10,
      user: userShape(bot, bot.id),
      guilds: [{ id: bot.guildId, unavailable: true }],
      session_id: session.id,
      resume_gateway_url: origin.replace('http', 'ws'),
      application: { id: bot.id, flags: 0 },
    });
    this.onReady();
    if (bot.isGuildAvailable) session.dispatch('GUILD_CREATE', guildShape(bot));
  }

  #resume(socket: WebSocket, bot: Bot, sessionId: string, sequence: number): void {
    const session = this.#sessions.get(sessionId);
    const missed = session?.framesAfter(sequence);
    if (session?.bot !== bot || missed === undefined) {
      send(socket, OP.invalidSession, false);
      return;
    }
    this.resumes += 1;
    session.socket = socket;
    for (const frame of missed) socket.send(frame);
    session.dispatch('RESUMED', {});
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return this.#sessions.values().find((session) => session.socket === socket);
  }

  #refuse(socket: WebSocket, code: number, why: string): void {
    this.#violations.push(`gateway: ${why}`);
    socket.close(code);
  }
}

function send(socket: WebSocket, op: number, d: unknown = null): void {
  socket.send(JSON.stringify({ op, d }));
}
