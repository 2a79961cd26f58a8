import type { Area } from '../area.ts';
import { commitRoutes } from './commits.ts';
import { comparisonRoutes } from './comparison.ts';
import { nameRoutes } from './names.ts';

export const history: Area = { routes: { ...commitRoutes, ...comparisonRoutes, ...nameRoutes } };
