/** The hosted login: a project's id and secret buy tokens that expire. */
import { randomBytes, randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { handOut } from '../secrets/index.ts';
import { sendJson } from '../server/index.ts';
import { Line } from './line.ts';
import { Refusal } from './refusal.ts';

export class Project {
  readonly id = randomUUID();
  readonly isShared: boolean;
  readonly lines: Line[];
  secret = handOut(randomBytes(24).toString('base64url'));
  expiresIn = 900;

  /** With no numbers, the project uses the shared line. */
  constructor(numbers?: readonly string[]) {
    this.isShared = numbers === undefined;
    this.lines = (numbers ?? ['+14155550100']).map((number) => new Line(number));
  }

  get credential(): string {
    return `${this.id}:${this.secret}`;
  }

  get line(): Line {
    const [first] = this.lines;
    if (!first) throw new Error('The project has no line.');
    return first;
  }
}

export class Cloud {
  readonly projects: Project[] = [];
  readonly tokens = new Map<string, { readonly line: Line; expiresAt: number }>();
  requests = 0;
  /** An HTTP status to answer with instead. */
  failWith: number | undefined;
  readonly #violations: string[];

  constructor(violations: string[]) {
    this.#violations = violations;
  }

  serve(request: IncomingMessage, response: ServerResponse): void {
    this.requests += 1;
    const [status, body] = this.#answer(request);
    sendJson(
      response,
      status,
      { succeed: status === 200, ...body },
      status === 429 ? { 'retry-after': '7' } : {},
    );
  }

  /** The line that a gRPC call may use. */
  lineOf(authorization: string): Line {
    const grant = this.tokens.get(/^Bearer (.+)$/.exec(authorization)?.[1] ?? '');
    if (!grant) throw new Refusal('UNAUTHENTICATED', 'unauthenticated');
    if (grant.expiresAt <= Date.now()) throw new Refusal('UNAUTHENTICATED', 'tokenExpired');
    return grant.line;
  }

  expireTokens(): void {
    for (const grant of this.tokens.values()) grant.expiresAt = 0;
  }

  #answer({ method = '', url = '', headers }: IncomingMessage): [status: number, body: object] {
    const id = /^POST \/projects\/([^/]+)\/imessage\/tokens$/.exec(`${method} ${url}`)?.[1];
    if (id === undefined) {
      this.#violations.push(`${method} ${url} is not known`);
      return [404, { code: 'NOT_FOUND', message: 'Not found' }];
    }
    if (this.failWith !== undefined)
      return [this.failWith, { code: 'UNAVAILABLE', message: 'Try again later' }];
    const project = this.projects.find((candidate) => candidate.id === id);
    if (!project || headers.authorization !== `Basic ${btoa(project.credential)}`) {
      return [401, { code: 'UNAUTHORIZED', message: 'Invalid credentials' }];
    }
    return [200, { data: { ...this.#issue(project), expiresIn: project.expiresIn } }];
  }

  #issue(project: Project): object {
    const tokenFor = (line: Line): string => {
      const token = handOut(randomBytes(32).toString('base64url'));
      this.tokens.set(token, { line, expiresAt: Date.now() + project.expiresIn * 1000 });
      return token;
    };
    if (project.isShared) return { type: 'shared', token: tokenFor(project.line) };
    return {
      type: 'dedicated',
      auth: Object.fromEntries(project.lines.map((line) => [line.instanceId, tokenFor(line)])),
      numbers: Object.fromEntries(project.lines.map((line) => [line.instanceId, line.number])),
    };
  }
}
