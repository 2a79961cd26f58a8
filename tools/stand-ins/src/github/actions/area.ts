import type { Area } from '../area.ts';
import { checkRoutes } from './checks.ts';
import { logRoutes } from './logs.ts';
import { releaseRoutes } from './releases.ts';
import { rollupResolvers } from './rollup.ts';
import { runRoutes } from './runs.ts';
import { workflowRoutes } from './workflows.ts';

export const actions: Area = {
  routes: { ...runRoutes, ...workflowRoutes, ...logRoutes, ...checkRoutes, ...releaseRoutes },
  resolvers: rollupResolvers,
};
