/** Checks calls and their results against a machine-readable copy of the Bot API (telegram-bot-api-spec). */
import { readFile } from 'node:fs/promises';
import { Upload } from './parameters.ts';

interface Field {
  readonly name: string;
  readonly types: readonly string[];
  readonly required: boolean;
}

interface Specification {
  readonly methods: Record<string, { fields?: Field[]; returns: string[] } | undefined>;
  readonly types: Record<string, { fields?: Field[]; subtypes?: string[] } | undefined>;
}

const PRIMITIVES: Readonly<Record<string, (value: unknown) => boolean>> = {
  Integer: Number.isSafeInteger,
  Float: Number.isFinite,
  String: (value) => typeof value === 'string',
  Boolean: (value) => typeof value === 'boolean',
};

const LIST = 'Array of ';

export class ApiSchema {
  readonly #specification: Specification;

  constructor(specification: Specification) {
    this.#specification = specification;
  }

  static async read(file: string): Promise<ApiSchema> {
    return new ApiSchema(JSON.parse(await readFile(file, 'utf8')) as Specification);
  }

  faultsOfCall(method: string, parameters: unknown): string[] {
    return this.#faultsOfObject(this.#specification.methods[method]?.fields ?? [], parameters, method);
  }

  faultsOfResult(method: string, result: unknown): string[] {
    return this.#faultsOfAny(this.#specification.methods[method]?.returns ?? [], result, `${method}()`);
  }

  #faultsOfAny(types: readonly string[], value: unknown, path: string): string[] {
    const attempts = types.map((type) => this.#faultsOf(type, value, path));
    return attempts.some(({ length }) => length === 0) ? [] : (attempts[0] ?? [`${path} is unknown`]);
  }

  #faultsOf(type: string, value: unknown, path: string): string[] {
    if (type.startsWith(LIST)) {
      if (!Array.isArray(value)) return [`${path} is not a list`];
      return value.flatMap((item, index) =>
        this.#faultsOf(type.slice(LIST.length), item, `${path}[${index}]`),
      );
    }
    if (type === 'InputFile') return value instanceof Upload ? [] : [`${path} is not a file`];
    const declared = this.#specification.types[type];
    if (declared?.subtypes) return this.#faultsOfAny(declared.subtypes, value, path);
    if (declared) return this.#faultsOfObject(declared.fields ?? [], value, path);
    return PRIMITIVES[type]?.(value) ? [] : [`${path} is not ${type}`];
  }

  #faultsOfObject(fields: readonly Field[], value: unknown, path: string): string[] {
    if (typeof value !== 'object' || value === null) return [`${path} is not an object`];
    const members = new Map<string, unknown>(Object.entries(value));
    const unknown = [...members.keys()].filter((key) => !fields.some(({ name }) => name === key));
    return [
      ...unknown.map((key) => `${path}.${key} is unknown`),
      ...fields.flatMap(({ name, types, required }) => {
        const member = members.get(name);
        if (member === undefined) return required ? [`${path}.${name} is missing`] : [];
        return this.#faultsOfAny(types, member, `${path}.${name}`);
      }),
    ];
  }
}
