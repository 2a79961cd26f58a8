/** What a GraphQL document would do, as a real parser reads it. Loaded on first use. */
import { GraphQLError, Kind, parse, stripIgnoredCharacters, visit } from 'graphql';
import type { DocumentNode, SelectionSetNode } from 'graphql';
import { Refusal } from '../api/errors.ts';
import { clipped } from '../results/text.ts';

const MAX_TOKENS = 10_000;

export interface Outline {
  /** Without its comments, so that neither GitHub nor the person who approves can read it another way. */
  readonly document: string;
  readonly operations: readonly string[];
  /** By their real names, once for each time that the document asks for one. */
  readonly mutations: readonly string[];
  /** The fields that the document selects, at any depth. */
  readonly fields: readonly string[];
  /** The keys of the input objects that it spells out. */
  readonly inputKeys: readonly string[];
  /** The values that it spells out as strings. */
  readonly strings: readonly string[];
}

/** Throws a `Refusal` only for a document that can never parse. */
export function outlineOf(source: string): Outline {
  const tree = parsed(source);
  const operations = tree.definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION);
  const fields: string[] = [];
  const inputKeys: string[] = [];
  const strings: string[] = [];
  visit(tree, {
    StringValue: ({ value }) => void strings.push(value),
    Field: ({ name }) => void fields.push(name.value),
    ObjectField: ({ name }) => void inputKeys.push(name.value),
  });
  const mutations = operations.filter(({ operation }) => operation.valueOf() === 'mutation');
  return {
    document: stripIgnoredCharacters(source),
    operations: operations.map(({ operation }) => operation),
    mutations: rootFields(
      mutations.map(({ selectionSet }) => selectionSet),
      tree,
    ),
    fields,
    inputKeys,
    strings,
  };
}

function parsed(source: string): DocumentNode {
  try {
    return parse(source, { maxLexicalTokens: MAX_TOKENS, noLocation: true });
  } catch (error) {
    // The parser recurses, and a stack overflow says nothing of what the document would do.
    if (error instanceof RangeError)
      throw new Error('The query is nested too deeply. Flatten it.', { cause: error });
    if (!(error instanceof GraphQLError)) throw error;
    const line = error.locations?.[0]?.line ?? 1;
    throw new Refusal(422, `Line ${line}: ${clipped(error.message, 300)} Correct the query.`);
  }
}

/** Directives are not weighed: a field that may be skipped may also run. */
function rootFields(roots: readonly SelectionSetNode[], { definitions }: DocumentNode): string[] {
  const fragments = Map.groupBy(
    definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION),
    ({ name }) => name.value,
  );
  const names: string[] = [];
  // A set visits what is added while it is walked, and only once, which ends a cycle of fragments.
  const pending = new Set(roots);
  for (const { selections } of pending) {
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) names.push(selection.name.value);
      else if (selection.kind === Kind.INLINE_FRAGMENT) pending.add(selection.selectionSet);
      else fragments.get(selection.name.value)?.forEach(({ selectionSet }) => pending.add(selectionSet));
    }
  }
  return names;
}
