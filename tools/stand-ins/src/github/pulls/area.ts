import type { Area } from '../area.ts';
import { pullResolvers } from './graphql.ts';
import { mergeRoutes } from './merging.ts';
import { pullRoutes } from './rest.ts';
import { reviewRoutes } from './reviews.ts';

export const pulls: Area = {
  routes: { ...pullRoutes, ...mergeRoutes, ...reviewRoutes },
  resolvers: pullResolvers,
};
