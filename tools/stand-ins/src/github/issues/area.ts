import type { Area } from '../area.ts';
import { issueRoutes } from './rest.ts';

export const issues: Area = { routes: { ...issueRoutes } };
