import type { Area } from '../area.ts';
import { issueResolvers } from './graphql.ts';
import { issueRoutes } from './rest.ts';

export const issues: Area = { routes: { ...issueRoutes }, resolvers: { ...issueResolvers } };
