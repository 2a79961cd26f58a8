/** Runs a request on GitHub's own GraphQL schema, with GitHub's rules for paging and errors. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as GraphQL from 'graphql';
import { AREAS } from '../areas.ts';
import { Refused, type Call, type Reply } from '../exchange.ts';
import { timestamp } from '../shapes.ts';
import { LONG_AGO } from '../world.ts';
import { baseResolvers } from './base.ts';
import { connectionOf } from './connections.ts';

const require = createRequire(import.meta.url);
const RESOLVERS = new Map(
  [baseResolvers, ...AREAS.map(({ resolvers }) => resolvers)].flatMap((each) => Object.entries(each ?? {})),
);
const ERROR_TYPES: Readonly<Record<number, string>> = {
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  422: 'UNPROCESSABLE',
};
const PLAIN_VALUES: Readonly<Record<string, unknown>> = {
  Int: 0,
  Float: 0,
  Boolean: false,
  DateTime: timestamp(LONG_AGO),
};

let loaded: { readonly graphql: typeof GraphQL; readonly schema: GraphQL.GraphQLSchema } | undefined;

interface Body {
  readonly query: string;
  readonly variables?: Record<string, unknown>;
  readonly operationName?: string;
}

export function answerGraphql(call: Call, report: (violation: string) => void): Reply {
  if (call.caller === undefined) throw new Refused(401, 'This endpoint requires you to be authenticated.');
  const { schema } = load();
  const { query: source, variables: variableValues, operationName } = call.body as Body;
  const unknown = missingFieldErrors(source, call.world.missingFields);
  if (unknown.length > 0) return { status: 200, body: { errors: unknown } };

  const execution = { schema, variableValues, operationName, contextValue: call, fieldResolver };
  const { data, errors } = executed(source, execution);

  const described = errors?.map(({ message, path, originalError }) => {
    if (originalError instanceof Refused)
      return { type: ERROR_TYPES[originalError.reply.status], path, message };
    report(message);
    return { message };
  });
  return { status: 200, body: { data, errors: described } };
}

/** GitHub lets one name have two types in the branches of a union, and `gh` relies on that. */
function executed(
  source: string,
  execution: Omit<GraphQL.ExecutionArgs, 'document'>,
): GraphQL.ExecutionResult {
  const { graphql } = load();
  try {
    const document = graphql.parse(source);
    const errors = graphql
      .validate(execution.schema, document)
      .filter(({ message }) => !message.includes('they return conflicting types'));
    return errors.length > 0 ? { errors } : graphql.executeSync({ ...execution, document });
  } catch (error) {
    if (error instanceof graphql.GraphQLError) return { errors: [error] };
    throw error;
  }
}

function missingFieldErrors(source: string, missing: readonly string[]): object[] {
  if (missing.length === 0) return [];
  const { graphql, schema } = load();
  const rule: GraphQL.ValidationRule = (context) => ({
    Field({ name: { value: field } }) {
      const type = String(context.getParentType());
      if (!missing.includes(`${type}.${field}`)) return;
      context.reportError(new graphql.GraphQLError(`Field '${field}' doesn't exist on type '${type}'`));
    },
  });
  return graphql.validate(schema, graphql.parse(source), [rule]).map(({ message }) => ({ message }));
}

/** A resolver gives a connection as a plain list, and a member of a union or interface with its `__typename`. */
const fieldResolver: GraphQL.GraphQLFieldResolver<Record<string, unknown> | undefined, Call> = (
  parent,
  args,
  call,
  info,
) => {
  const { graphql } = load();
  const { parentType, fieldName, returnType, operation } = info;
  const resolver = RESOLVERS.get(`${parentType.name}.${fieldName}`);
  if (resolver === undefined && parent === undefined)
    throw new Error(`the stand-in has no field ${fieldName}`);
  const value = resolver ? resolver(parent as never, args as never, call) : parent?.[fieldName];

  const type = graphql.getNullableType(returnType);
  const isRequired = type !== returnType;
  const isConnection = graphql.isObjectType(type) && type.name.endsWith('Connection');
  // What leads to the subject of a request is null only beside an error.
  const isSubject = resolver !== undefined && Object.keys(args as object).length > 0;
  const mayThin =
    operation.operation === graphql.OperationTypeNode.QUERY && !isSubject && fieldName !== 'nodes';
  if (call.world.isSparse && !isRequired && mayThin) return null;
  if (isConnection && (Array.isArray(value) || (isRequired && value === undefined))) {
    return connectionOf((value ?? []) as unknown[], args as object, info);
  }
  if (value !== undefined || !isRequired) return value;

  if (graphql.isListType(type)) return [];
  if (graphql.isEnumType(type)) return type.getValues()[0]?.value as unknown;
  return graphql.isScalarType(type) ? (PLAIN_VALUES[type.name] ?? '') : {};
};

function load(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const graphql = require('graphql') as typeof GraphQL;
  // The package's entry builds a schema of its own, and it exports no other file.
  const file = new URL('../../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url);
  const introspection = JSON.parse(readFileSync(file, 'utf8')) as GraphQL.IntrospectionQuery;
  return (loaded = { graphql, schema: graphql.buildClientSchema(introspection, { assumeValid: true }) });
}
