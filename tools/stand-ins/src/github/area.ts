/** One part of GitHub: its REST routes, and its fields of GraphQL's types. */
import type { Call, Routes } from './exchange.ts';

/** A non-null field that nobody resolves gets a plain value of its type, and any other is null. */
export type Resolver = (parent: never, args: never, call: Call) => unknown;

export interface Area {
  readonly routes: Routes;
  /** By `Type.field`. Without one, a field is the parent's property of that name. A `Repository` parent is the world's own. */
  readonly resolvers?: Readonly<Record<string, Resolver>>;
}
