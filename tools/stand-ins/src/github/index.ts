/** A loopback GitHub. It holds state, refuses what GitHub refuses, and keeps to GitHub's OpenAPI description and GraphQL schema. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import { serveLog } from './actions/logs.ts';
import { answer } from './api.ts';
import { answerGit, GIT_ROUTE } from './copies/git-http.ts';
import { deliver, type Fault } from './faults.ts';
import { World, type Seed } from './world.ts';

export { failedLog } from './actions/logs.ts';
export * from './actions/release-state.ts';
export * from './actions/state.ts';
export * from './discovery/state.ts';
export * from './code/state.ts';
export * from './copies/state.ts';
export { serveRawGists } from './community/raw-gists.ts';
export * from './community/state.ts';
export type { Fault } from './faults.ts';
export type { FileSeed } from './git/git.ts';
export * from './issues/state.ts';
export * from './pulls/state.ts';
export type { Repository, RepositorySeed, Seed, TokenSeed } from './world.ts';

export interface LoggedRequest {
  readonly method: string;
  /** With its query, and without the prefix. */
  readonly path: string;
  readonly headers: IncomingMessage['headers'];
  readonly body: string;
  /** Absent while it is unanswered, and when a fault kept it from the API. */
  status?: number;
}

export interface Options extends Seed {
  /** `/api/v3` makes it an Enterprise Server. */
  readonly prefix?: string;
}

export class GitHubStandIn {
  readonly requests: LoggedRequest[] = [];
  /** Requests and replies that the OpenAPI description does not allow. A test expects none. */
  readonly violations: string[] = [];
  world!: World;
  server!: LoopbackServer;
  logServer!: LoopbackServer;
  /** Added to every reply, as a network would. */
  latencyMs = 0;
  /** Called just before a request takes effect, so that a test can change the world under it. */
  onRequest: (request: LoggedRequest) => void = () => undefined;
  readonly #faults: { readonly when: RegExp; readonly fault: Fault }[] = [];

  static async start({ prefix = '', ...seed }: Options = {}): Promise<GitHubStandIn> {
    const github = new GitHubStandIn();
    github.server = await serveOnLoopback((request, response) => github.#serve(prefix, request, response));
    github.logServer = await serveOnLoopback((request, response) =>
      serveLog(request, response, github.world, (violation) => github.violations.push(violation)),
    );
    const { url } = github.server;
    github.world = new World({ web: url, api: url + prefix, logs: github.logServer.url }, seed);
    return github;
  }

  get apiUrl(): string {
    return this.world.urls.api;
  }

  /** Spoils the next request whose `METHOD /path` matches, once. */
  failNext(when: RegExp, fault: Fault): void {
    this.#faults.push({ when, fault });
  }

  async close(): Promise<void> {
    await Promise.all([this.server.close(), this.logServer.close()]);
  }

  async #serve(prefix: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url = '/', headers } = request;
    const isGraphql = url === `${prefix.replace(/\/v3$/, '')}/graphql`;
    const isGit = GIT_ROUTE.test(url);
    if (!isGraphql && !isGit && (!url.startsWith(`${prefix}/`) || url === `${prefix}/graphql`)) {
      response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>This stand-in has no website</h1>');
      return;
    }
    const body = await buffer(request);
    const logged: LoggedRequest = {
      method,
      path: isGraphql ? '/graphql' : url.slice(isGit ? 0 : prefix.length),
      headers,
      body: body.toString(),
    };
    this.requests.push(logged);
    if (this.latencyMs > 0) await sleep(this.latencyMs);
    this.onRequest(logged);

    const index = this.#faults.findIndex(({ when }) => when.test(`${method} ${logged.path}`));
    const fault = index < 0 ? undefined : this.#faults.splice(index, 1)[0]?.fault;
    deliver(response, fault, () => {
      const reply = isGit
        ? answerGit(request, body, this.world)
        : answer({ ...logged, bytes: body }, this.world, (violation) =>
            this.violations.push(`${method} ${url}: ${violation}`),
          );
      logged.status = reply.status;
      return reply;
    });
  }
}
