import type { Area } from '../area.ts';
import { rollupResolvers } from './rollup.ts';
import { runRoutes } from './runs.ts';

export const actions: Area = { routes: { ...runRoutes }, resolvers: rollupResolvers };
