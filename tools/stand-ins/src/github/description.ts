/** GitHub's OpenAPI description. It is 13 MB, so it is read at the first request and compiled a schema at a time. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Ajv } from 'ajv';
import { filled, thinned } from './filling.ts';

type Node = Readonly<Record<string, unknown>>;
type Content = Readonly<Record<string, { readonly schema: Node } | undefined>>;

interface Operation {
  readonly parameters?: readonly Node[];
  readonly requestBody?: { readonly content: Content; readonly required?: boolean };
  readonly responses: Readonly<Record<string, Node | undefined>>;
}

/** GitHub's pages on authentication, rate limits, versions and redirects allow these on any route. */
const STATUSES_OF_EVERY_ROUTE = new Set([301, 304, 307, 400, 401, 403, 404, 429]);

/** The `Link` header of an issue list carries a cursor that the description does not declare. */
const UNDECLARED = new Set(['GET /repos/{owner}/{repo}/issues after']);

/** Refusals that GitHub gives and the description leaves out. */
const UNDECLARED_STATUSES = new Set([
  'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs 410',
  'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches 422',
]);

/** Its text and its example say that null deletes the file, and its schema leaves that out. */
const GIST_FILE_CHANGE =
  'paths /gists/{gist_id} patch requestBody content application/json schema properties files additionalProperties'.split(
    ' ',
  );

const require = createRequire(import.meta.url);
let loaded: { readonly document: Node; readonly ajv: Ajv } | undefined;
const jsonSchemas = new WeakMap<Node, Node>();
const componentNames = new WeakMap<object, string>();
const referring = new WeakMap<object, object>();

/** What is wrong with the parameters of a request to a route such as `GET /user`. */
export function parameterProblems(route: string, given: Readonly<Record<string, string>>): string[] {
  const declared = (operationOf(route).parameters ?? []).map(resolved) as { name: string; schema: Node }[];
  return Object.entries(given).flatMap(([name, text]) => {
    const schema = declared.find((parameter) => parameter.name === name)?.schema;
    if (schema === undefined)
      return UNDECLARED.has(`${route} ${name}`) ? [] : `there is no parameter ${name}`;
    // On the wire, a number and a boolean are text too.
    const isLiteral = /^(?:\d+|true|false)$/.test(text) && accepts(asJsonSchema(schema), JSON.parse(text));
    return isLiteral ? [] : problems(schema, text, name);
  });
}

export function bodyProblems(route: string, body: unknown): string[] {
  const { content, required } = operationOf(route).requestBody ?? {};
  const schema = content?.['application/json']?.schema;
  if (body === undefined && !required) return [];
  if (schema === undefined) return body === undefined ? [] : ['it takes no body'];
  // GitHub ignores a field that it does not know, which hides a mistake.
  const known = [schema, ...((schema.oneOf ?? schema.anyOf ?? []) as Node[])].flatMap(({ properties }) =>
    Object.keys(properties ?? {}),
  );
  const unknown = Array.isArray(body) ? [] : Object.keys(body ?? {}).filter((key) => !known.includes(key));
  return [...problems(schema, body, 'body'), ...unknown.map((key) => `there is no field ${key}`)];
}

export interface Answer {
  readonly status: number;
  readonly mediaType: string;
  readonly body: unknown;
}

export function replyProblems(route: string, answer: Answer): string[] {
  const { status, body } = answer;
  if (operationOf(route).responses[status] === undefined) {
    const isKnown = STATUSES_OF_EVERY_ROUTE.has(status) || UNDECLARED_STATUSES.has(`${route} ${status}`);
    return isKnown ? [] : [`it never answers ${status}`];
  }
  const schema = replySchemaOf(route, answer);
  // The forms of an error overlap, so no reply could match exactly one of them.
  if (status >= 400 && schema?.oneOf) return problems({ anyOf: schema.oneOf }, body, 'reply');
  return schema ? problems(schema, body, 'reply') : [];
}

export function conformed(route: string, answer: Answer, isSparse: boolean): unknown {
  const declared = answer.status < 300 ? replySchemaOf(route, answer) : undefined;
  if (declared === undefined) return answer.body;
  const schema = asJsonSchema(declared);
  const whole = filled(schema, answer.body, accepts);
  return isSparse ? thinned(schema, whole, accepts) : whole;
}

function replySchemaOf(route: string, { status, mediaType }: Answer): Node | undefined {
  const declared = operationOf(route).responses[status];
  return declared && (resolved(declared).content as Content | undefined)?.[mediaType]?.schema;
}

function accepts(schema: object, value: unknown): boolean {
  return load().ajv.validate(withReferences(schema), value);
}

function load(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const file = require.resolve('@octokit/openapi/generated/api.github.com.json');
  const library = require('ajv') as { Ajv: typeof Ajv };
  // A schema is compiled for a handful of values, so compiling is most of what validation costs.
  const ajv = new library.Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    meta: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  loaded = { document: JSON.parse(readFileSync(file, 'utf8')) as Node, ajv };
  Object.assign(at(GIST_FILE_CHANGE), { nullable: true });
  return loaded;
}

function operationOf(route: string): Operation {
  const [method = '', path = ''] = route.split(' ');
  return at(['paths', path, method.toLowerCase()]) as unknown as Operation;
}

function at(path: readonly string[]): Node {
  return path.reduce((node, key) => node[key] as Node, load().document);
}

function resolved(node: Node): Node {
  return typeof node.$ref === 'string' ? at(node.$ref.split('/').slice(1)) : node;
}

function problems(schema: Node, value: unknown, name: string): string[] {
  const { ajv } = load();
  const validate = ajv.compile(withReferences(asJsonSchema(schema)));
  return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: name })];
}

/** Inlines references, and spells OpenAPI 3.0's `nullable` as JSON Schema does. */
function asJsonSchema(schema: Node): Node {
  const known = jsonSchemas.get(schema);
  if (known) return known;
  if (typeof schema.$ref === 'string') {
    const component = asJsonSchema(resolved(schema));
    componentNames.set(component, schema.$ref.replace(/.*\//, ''));
    return component;
  }
  const { nullable, example, discriminator, ...keywords } = schema;
  const plain = withChildren(keywords, asJsonSchema);
  const converted = nullable === true ? { anyOf: [{ type: 'null' }, plain] } : plain;
  jsonSchemas.set(schema, converted);
  return converted;
}

/** Refers to each component by its name again, so that Ajv compiles it once and not in every place that holds it. */
function withReferences(schema: object): object {
  const known = referring.get(schema);
  if (known) return known;
  const name = componentNames.get(schema);
  const body = withChildren(schema, withReferences);
  if (name !== undefined) load().ajv.addSchema(body, name);
  const result = name === undefined ? body : { $ref: name };
  referring.set(schema, result);
  return result;
}

function withChildren(schema: object, change: (child: Node) => object): Node {
  const convert = (member: unknown): unknown => {
    if (Array.isArray(member)) return member.map(convert);
    return typeof member === 'object' && member !== null ? change(member as Node) : member;
  };
  return Object.fromEntries(Object.entries(schema).map(([key, member]) => [key, convert(member)]));
}
