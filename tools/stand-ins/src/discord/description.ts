/** Checks requests and replies against Discord's OpenAPI description (discord-api-spec). */
import { readFile } from 'node:fs/promises';
import { Ajv2020 } from 'ajv/dist/2020.js';

interface Operation {
  readonly parameters?: readonly { readonly name: string }[];
  readonly requestBody?: object;
  readonly responses: Readonly<Record<string, { readonly content?: object } | undefined>>;
}

interface Document {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation | undefined>> | undefined>>;
}

const JSON_SCHEMA = ['content', 'application/json', 'schema'];

const readings = new Map<string, Promise<Description>>();

/** A route is written as `GET /users/@me`. Each schema is compiled when it is first needed. */
export class Description {
  readonly #document: Document;
  readonly #ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });

  constructor(document: Document) {
    this.#document = document;
    this.#ajv.addSchema(document, 'api');
  }

  /** Compiling takes half a second, so the stand-ins of a process share it. */
  static read(file: string): Promise<Description> {
    const reading =
      readings.get(file) ??
      readFile(file, 'utf8').then((text) => new Description(JSON.parse(text) as Document));
    readings.set(file, reading);
    return reading;
  }

  faultsOfRequest(route: string, query: URLSearchParams, body: unknown): string[] {
    const { parameters = [], requestBody } = this.#operation(route);
    const unknown = [...query.keys()].filter((key) => !parameters.some(({ name }) => name === key));
    return [
      ...unknown.map((key) => `${route} has no parameter ${key}`),
      ...(requestBody ? this.#faults(route, ['requestBody', ...JSON_SCHEMA], body) : []),
    ];
  }

  faultsOfReply(route: string, status: number, body: unknown): string[] {
    const reply = this.#operation(route).responses[status];
    if (reply === undefined) return [`${route} never answers ${status}`];
    return reply.content ? this.#faults(route, ['responses', String(status), ...JSON_SCHEMA], body) : [];
  }

  #operation(route: string): Operation {
    const [method = '', path = ''] = route.split(' ');
    return this.#document.paths[path]?.[method.toLowerCase()] ?? { responses: {} };
  }

  #faults(route: string, within: readonly string[], value: unknown): string[] {
    const [method = '', path = ''] = route.split(' ');
    const steps = ['paths', path, method.toLowerCase(), ...within];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
    if (this.#ajv.validate(`api#/${pointer}`, value)) return [];
    return [`${route} ${within[0] ?? ''}: ${this.#ajv.errorsText()}`];
  }
}
